#nullable enable
using System;
using Oxitween.Interop;
using Oxitween.Plugins;
using Oxitween.Plugins.Options;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

// Sound: descriptors and shapes are the host's memory, valid until it has sent them.
namespace Oxitween
{
    internal sealed unsafe class RotationTweener : PlainTweener<Quaternion, Vector3, QuaternionOptions>
    {
        public RotationTweener(Vector3 angles, float duration, RotateMode mode) : base(OXT_VALUE_QUAT, angles, duration) => plugOptions.rotateMode = mode;

        internal override void Describe(OxtTweenDesc* desc)
        {
            base.Describe(desc);
            desc->shape = Host.Scratch.NewShape(OXT_SHAPE_ROTATION);
            desc->shape->mode = (uint)plugOptions.rotateMode;
        }
    }

    internal unsafe class JumpTweener : VectorTweener<Vector3>
    {
        readonly float power;
        readonly int jumps;

        public JumpTweener(Vector3 end, float power, int jumps, float duration, bool snapping) : base(end, duration, snapping: snapping) =>
            (this.power, this.jumps) = (power, Math.Max(jumps, 1));

        internal override void Describe(OxtTweenDesc* desc)
        {
            base.Describe(desc);
            if (IgnoresZ) desc->axes &= ~OXT_AXIS_Z;
            desc->shape = Host.Scratch.NewShape(OXT_SHAPE_JUMP);
            (desc->shape->jump_power, desc->shape->jumps) = (power, (uint)jumps);
        }
    }

    /// <summary>A jump whose change of height goes by its sequence's time before any ease, as DOTween's anchored jump does.</summary>
    internal sealed unsafe class AnchorJumpTweener : JumpTweener
    {
        public AnchorJumpTweener(Vector3 end, float power, int jumps, float duration, bool snapping)
            : base(end, power, jumps, duration, snapping) { }

        private protected override bool ExchangesPlainly => false;

        private protected override void Exchange(OxtRunItem* item)
        {
            OxtRunItem corrected = *item;
            if (item->op == OXT_RUN_SET) corrected.value.as_floats[1] += HeightCorrection();
            if (!IsReleased) base.Exchange(item->op == OXT_RUN_SET ? &corrected : item);
        }

        static float OutQuad(float share) => share * (2 - share);

        float HeightCorrection()
        {
            OxtTweenState state = State;
            float rise = state.end.as_floats[1] - state.start.as_floats[1];
            if (rise == 0 || state.duration <= 0) return 0;
            float correction = rise * (OutQuad(Parent.ElapsedDirectionalPercentage()) - OutQuad(state.position / state.duration));
            return plugOptions.snapping ? Mathf.Round(correction) : correction;
        }
    }

    /// <summary>Its end value is the centre, as in DOTween; the engine's is the angle.</summary>
    internal sealed unsafe class CircleTweener : NativeTweener<Vector2, Vector2, CircleOptions>
    {
        public CircleTweener(Vector2 center, float duration, CircleOptions options) : base(OXT_VALUE_VEC2, center, duration) => plugOptions = options;

        internal override void Describe(OxtTweenDesc* desc)
        {
            desc->end.as_float = plugOptions.endValueDegrees;
            Constrain(desc, AxisConstraint.None, plugOptions.snapping);
            desc->shape = Host.Scratch.NewShape(OXT_SHAPE_CIRCLE);
            *(Vector2*)desc->shape->center = end;
            desc->shape->relative_center = plugOptions.relativeCenter ? 1u : 0;
        }

        internal override void ApplyOptions()
        {
            base.ApplyOptions();
            OxtValue degrees = Values.Pack(plugOptions.endValueDegrees);
            if (Live?.IsQueued(Slot) == false) Host.Conclude(oxt_tween_change_ends(Host.Engine, Host.Handle(Slot), null, &degrees, null, 0), Slot);
        }
    }

    /// <summary>A punch, a shake or a chain of values.</summary>
    internal sealed unsafe class LegsTweener : NativeTweener<Vector3, Vector3[], Vector3ArrayOptions>
    {
        OxtShape shape;
        float[]? durations;

        LegsTweener(uint kind, Vector3[] end, float duration) : base(OXT_VALUE_VEC3, end, duration) => shape = Scratch.DefaultShape(kind);

        public static LegsTweener Punch(Vector3 punch, float duration, int vibrato, float elasticity) =>
            new(OXT_SHAPE_PUNCH, new[] { punch }, duration) { shape = { vibrato = Math.Max(vibrato, 0), elasticity = Mathf.Clamp01(elasticity) } };

        public static LegsTweener Shake(float duration, float strength, bool ignoreZAxis, int vibrato, float randomness, bool fadeOut, ShakeRandomnessMode mode) =>
            Shake(ignoreZAxis ? OXT_SHAPE_FLAT_SHAKE : OXT_SHAPE_SHAKE, duration, Vector3.one * strength, vibrato, randomness, fadeOut, mode);

        public static LegsTweener Shake(float duration, Vector3 strength, int vibrato, float randomness, bool fadeOut, ShakeRandomnessMode mode) =>
            Shake(OXT_SHAPE_WEIGHTED_SHAKE, duration, strength, vibrato, randomness, fadeOut, mode);

        static LegsTweener Shake(uint kind, float duration, Vector3 strength, int vibrato, float randomness, bool fadeOut, ShakeRandomnessMode mode) =>
            new(kind, new[] { strength }, duration)
            {
                shape =
                {
                    vibrato = Math.Max(vibrato, 0),
                    randomness = Math.Abs(randomness),
                    fade_out = fadeOut ? 1u : 0,
                    harmonic = mode == ShakeRandomnessMode.Harmonic ? 1u : 0,
                    seed = (ulong)UnityEngine.Random.Range(0, int.MaxValue),
                },
            };

        public static LegsTweener Chain(Vector3[]? points, float[]? durations)
        {
            var chain = new LegsTweener(OXT_SHAPE_CHAIN, new[] { Vector3.zero }, 0) { durations = new float[1] };
            if (points != null && points.Length == durations?.Length) (chain.end, chain.durations) = ((Vector3[])points.Clone(), (float[])durations.Clone());
            else chain.Refuse("ToArray needs as many durations as end values");
            return chain;
        }

        /// <summary>Makes this a layer of its transform's pose, if it is a shortcut of a position or a rotation.</summary>
        public void JoinPose(PoseLayers layers)
        {
            if (Subject is not Component part || part == null || PoseLayers.KindFor(Moved!.ValueName) is not { } kind) return;
            if (Moved is ShortcutExtensions.ViewOffset) kind = PoseLayer.Kind.ShiftAcrossView;
            Rebind(new Property<Component, Vector3>(layers.Add(Slot, part.transform, kind, end[0])));
        }

        public void SetSeed(ulong seed)
        {
            if (Live == null) return;
            shape.seed = seed;
            ApplyOptions();
        }

        internal override void Describe(OxtTweenDesc* desc)
        {
            Constrain(desc, plugOptions.axisConstraint, plugOptions.snapping);
            if (IgnoresZ) desc->axes &= ~OXT_AXIS_Z;
            desc->shape = Host.Scratch.NewShape(shape.kind);
            *desc->shape = shape;
            if (durations == null) desc->end = Values.Pack(end[0]);
            else
            {
                desc->shape->point_count = (uint)end.Length;
                desc->shape->points = (float*)Host.Scratch.Copy<Vector3>(end);
                desc->shape->durations = Host.Scratch.Copy<float>(durations);
            }
        }
    }
}
