use oxitween::{Channel, Engine, Result};

pub fn halfway() -> Result<f32> {
    let engine = Engine::new();
    let tween = engine.tween(10.0_f32, 1.0).spawn()?;
    engine.update(Channel::NORMAL, 0.5, 0.5)?;
    engine.value(tween)
}
