//! The window itself: its title, icon, mode and camera, and the scale of the interface.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::{EguiContext, EguiGlobalSettings, PrimaryEguiContext, egui};

use super::art::{self, Art};
use super::frames::Waker;
use super::schedule::Phase;
use super::settings::Preferences;
use super::{fonts, theme};
use crate::tr;

/// The size that the interface is drawn for, and the smallest in which all of it fits.
const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 800.0);
const LEAST_SIZE: Vec2 = Vec2::new(960.0, 600.0);
/// Room for a title bar and a taskbar, since winit cannot tell how much of a screen is free.
const SYSTEM_BARS_HEIGHT: f32 = 96.0;
const SMALLEST_WINDOW: Vec2 = Vec2::new(480.0, 300.0);
const ICON_PIXELS: u32 = 128;

/// The interface shrinks with the window only this far, for as long as all of it fits.
const LEAST_NATURAL_ZOOM: f32 = 0.9;
const LEAST_ZOOM: f32 = 0.25;
/// Zooming in steps keeps a dragged edge from redrawing every glyph and icon in each frame.
const ZOOM_STEPS_PER_UNIT: f32 = 40.0;
/// Keeps a rounding error from costing a whole step.
const ZOOM_STEP_SLACK: f32 = 0.01;

/// How the window's pixels relate to egui's points.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    pub size: egui::Vec2,
    /// Logical pixels to a point.
    pub zoom: f32,
    pub pixels_per_point: f32,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new(USUAL_SIZE, 1.0, 100)
    }
}

impl Canvas {
    pub fn new(logical_size: Vec2, scale_factor: f32, scale_percent: u16) -> Self {
        let natural = (logical_size / USUAL_SIZE).min_element().max(LEAST_NATURAL_ZOOM);
        let largest = (logical_size / LEAST_SIZE).min_element();
        let wanted = (natural * f32::from(scale_percent) / 100.0).min(largest);
        let steps = (wanted * ZOOM_STEPS_PER_UNIT + ZOOM_STEP_SLACK).floor();
        let zoom = (steps / ZOOM_STEPS_PER_UNIT).max(LEAST_ZOOM);
        let size = (logical_size / zoom).max(LEAST_SIZE);
        Self { size: egui::vec2(size.x, size.y), zoom, pixels_per_point: zoom * scale_factor }
    }

    pub fn point_at(&self, logical: Vec2) -> egui::Pos2 {
        egui::pos2(logical.x, logical.y) / self.zoom
    }
}

/// What the interface is laid out in. A tiny window shows a corner of it, so that no size is ever negative.
pub fn screen(context: &egui::Context) -> egui::Rect {
    let size = context.viewport_rect().size().max(egui::vec2(LEAST_SIZE.x, LEAST_SIZE.y));
    egui::Rect::from_min_size(egui::Pos2::ZERO, size)
}

pub(super) fn describe(preferences: &Preferences) -> Window {
    Window {
        title: tr!(preferences.language(), "window-title"),
        name: Some("magic-tower".into()),
        mode: mode(preferences),
        resolution: USUAL_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_WINDOW.x,
            min_height: SMALLEST_WINDOW.y,
            ..default()
        },
        ..default()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.insert_resource(ClearColor(color(theme::WINDOW)))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (set_icon, fit_monitor, measure_canvas).chain().before(Phase::ReadInput))
        .add_systems(Update, follow_preferences.run_if(resource_changed::<Preferences>).in_set(Phase::Present));
}

pub fn color(color: egui::Color32) -> Color {
    let [red, green, blue, alpha] = color.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

fn mode(preferences: &Preferences) -> WindowMode {
    if preferences.settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn spawn_camera(mut commands: Commands, waker: Res<Waker>) {
    let mut context = EguiContext::default();
    theme::install(context.get_mut());
    fonts::install(context.get_mut(), waker.clone());
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, context, PrimaryEguiContext));
}

fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for created in created.read() {
        let pixels = art::rasterise(Art("app-icon"), ICON_PIXELS).take_demultiplied();
        let icon = winit::window::Icon::from_rgba(pixels, ICON_PIXELS, ICON_PIXELS).ok();
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon);
            }
        });
    }
}

fn fit_monitor(mut created: MessageReader<WindowCreated>, mut window: Single<&mut Window>, _: NonSendMarker) {
    for created in created.read() {
        if window.mode != WindowMode::Windowed {
            continue;
        }
        let monitor = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(created.window)?.current_monitor());
        let Some(monitor) = monitor else { continue };
        let scale = monitor.scale_factor() as f32;
        let screen = Vec2::new(monitor.size().width as f32, monitor.size().height as f32) / scale;
        let Some(place) = first_place(screen) else { continue };
        if place.size() != USUAL_SIZE {
            window.resolution.set(place.width(), place.height());
        }
        let origin = IVec2::new(monitor.position().x, monitor.position().y);
        window.position = WindowPosition::At(origin + (place.min * scale).as_ivec2());
    }
}

/// Where the window goes on a screen of this logical size. Many laptops have less room than the usual size.
pub fn first_place(screen: Vec2) -> Option<Rect> {
    let room = screen - Vec2::new(0.0, SYSTEM_BARS_HEIGHT);
    let share = (room / USUAL_SIZE).min_element().min(1.0);
    if share <= 0.0 {
        return None;
    }
    Some(Rect::from_center_size(room / 2.0, (USUAL_SIZE * share).round()))
}

/// Also sizes the camera's view so that one unit of the world is one point, with y pointing up from the top left.
fn measure_canvas(
    window: Single<&Window>,
    camera: Single<(&mut EguiContext, &mut Projection)>,
    preferences: Res<Preferences>,
    mut canvas: ResMut<Canvas>,
) {
    let (mut context, mut projection) = camera.into_inner();
    let changed =
        canvas.set_if_neq(Canvas::new(window.size(), window.scale_factor(), preferences.settings.scale_percent));
    if changed || projection.is_added() {
        context.get_mut().set_zoom_factor(canvas.zoom);
        *projection = Projection::Orthographic(OrthographicProjection {
            viewport_origin: Vec2::Y,
            scale: canvas.zoom.recip(),
            ..OrthographicProjection::default_2d()
        });
    }
}

fn follow_preferences(mut window: Single<&mut Window>, preferences: Res<Preferences>) {
    window.title = tr!(preferences.language(), "window-title");
    window.mode = mode(&preferences);
}
