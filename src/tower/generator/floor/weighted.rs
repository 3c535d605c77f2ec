//! Random choices from tables.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

/// One draw below the total weight. `rand`'s own weighted choice draws differently, and would change every seed's tower.
pub fn choose<T: Copy>(table: &[(T, u32)], random: &mut Pcg64Mcg) -> T {
    let total: u32 = table.iter().map(|(_, weight)| weight).sum();
    let mut roll = random.random_range(0..total);
    for &(option, weight) in table {
        if roll < weight {
            return option;
        }
        roll -= weight;
    }
    unreachable!("the roll is below the total weight")
}
