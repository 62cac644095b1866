//! Promises that come from macros or the compiler, which the listing cannot see. If one breaks,
//! this file stops compiling.

use std::fmt::Debug;
use std::hash::Hash;

use oxitween::*;

const fn tweenable<T: Value>() {}
const fn vector<T: Vector>() {}
const fn point<T: Point>() {}
const fn shareable<T: Send + Sync>() {}
const fn numbered<T: Copy + Debug + Eq + Hash>(_all: &[T], _from_number: fn(u32) -> Option<T>) {}

const _: () = {
    tweenable::<f32>();
    tweenable::<f64>();
    tweenable::<i32>();
    tweenable::<i64>();
    tweenable::<u32>();
    tweenable::<u64>();
    tweenable::<[f32; 2]>();
    tweenable::<[f32; 3]>();
    tweenable::<[f32; 4]>();
    vector::<f32>();
    vector::<[f32; 4]>();
    point::<[f32; 2]>();
    point::<[f32; 3]>();

    shareable::<(Curve, Defaults, Easing, Error, Notice, Setting, SmoothDamp, Spring, TweenState)>();

    numbered(Backend::ALL, Backend::from_number);
    numbered(Ease::ALL, Ease::from_number);
    numbered(LoopType::ALL, LoopType::from_number);
    numbered(PathType::ALL, PathType::from_number);
    numbered(RotateMode::ALL, RotateMode::from_number);
};
