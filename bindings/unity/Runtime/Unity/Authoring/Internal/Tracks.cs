#nullable enable
using System;
using System.Collections.Generic;
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityEngine;

namespace Oxitween.Authoring
{
    /// <summary>One property of one object, shared by the steps that move it. The engine gives a step's progress, and a track makes the value.</summary>
    internal abstract class Track
    {
        readonly List<Vector3> offsets = new();

        protected Track(Component owner) => Owner = owner;

        public Component Owner { get; }

        /// <summary>The setter for a step's progress, from 0 to 1. Its first call reads the value that the step finds.</summary>
        public abstract DOSetter<float> Mover(TweenStep step);

        /// <summary>The setter for a punch's or a shake's offset, which is added to whatever else moves the property.</summary>
        public DOSetter<Vector3> Offsetter()
        {
            int index = offsets.Count;
            offsets.Add(Vector3.zero);
            return offset =>
            {
                offsets[index] = offset;
                Vector3 sum = Vector3.zero;
                foreach (Vector3 each in offsets) sum += each;
                Displace(sum);
            };
        }

        /// <summary>Replaces the sum of the offsets.</summary>
        public virtual void Displace(Vector3 sum) { }
    }

    /// <summary>A track that keeps its value apart from the offsets, so that a punch ends exactly where it began.</summary>
    internal abstract class Track<T> : Track where T : struct, IEquatable<T>
    {
        readonly Func<T> get;
        readonly Action<T> set;
        Vector3 offset;
        T undisplaced, written;

        protected Track(Component owner, Func<T> get, Action<T> set) : base(owner) => (this.get, this.set) = (get, set);

        /// <summary>The value without the offsets.</summary>
        protected T Value
        {
            get
            {
                T now = get();
                if (!IsDisplaced) return now;
                // If it differs, something else has moved it.
                return now.Equals(written) ? undisplaced : Without(now, offset);
            }
            set
            {
                set(IsDisplaced ? With(value, offset) : value);
                if (IsDisplaced) (undisplaced, written) = (value, get());
            }
        }

        bool IsDisplaced => !offset.Equals(Vector3.zero);

        public override void Displace(Vector3 sum)
        {
            if (sum.Equals(offset)) return;
            T value = Value;
            offset = sum;
            Value = value;
        }

        protected abstract T With(T value, Vector3 by);

        protected abstract T Without(T value, Vector3 by);
    }

    internal sealed class NumbersTrack : Track<Vector4>
    {
        public NumbersTrack(Component owner, Func<Vector4> get, Action<Vector4> set) : base(owner, get, set) { }

        public override DOSetter<float> Mover(TweenStep step)
        {
            ValueForm form = StepProperties.FormOf(step.property);
            (StepKind kind, bool relative, Vector4 from, Vector4 to) = (step.kind, step.relative, step.from.Numbers(form), step.to.Numbers(form));
            StepAxes locked = step.HasAxes ? step.lockedAxes : StepAxes.None;
            bool hasBegun = false;
            return progress =>
            {
                if (!hasBegun)
                {
                    hasBegun = true;
                    Vector4 found = Value, origin = relative ? found : Vector4.zero;
                    (from, to) = (kind == StepKind.To ? found : origin + from, kind == StepKind.From ? found : origin + to);
                }
                Vector4 moved = progress == 1 ? to : from + (to - from) * progress;
                Value = locked == StepAxes.None ? moved : Keep(locked, Value, moved);
            };
        }

        protected override Vector4 With(Vector4 value, Vector3 by) => value + (Vector4)by;

        protected override Vector4 Without(Vector4 value, Vector3 by) => value - (Vector4)by;

        static Vector4 Keep(StepAxes axes, Vector4 kept, Vector4 moved) => new(
            (axes & StepAxes.X) != 0 ? kept.x : moved.x, (axes & StepAxes.Y) != 0 ? kept.y : moved.y, (axes & StepAxes.Z) != 0 ? kept.z : moved.z, moved.w);
    }

    // Euler angles are never read back, since Unity may give others for the same rotation.
    internal sealed class RotationTrack : Track<Quaternion>
    {
        public RotationTrack(Component owner, Func<Quaternion> get, Action<Quaternion> set) : base(owner, get, set) { }

        public override DOSetter<float> Mover(TweenStep step)
        {
            (StepKind kind, bool relative) = (step.kind, step.relative);
            Vector3 from = kind == StepKind.To ? Vector3.zero : step.from.vector3, to = kind == StepKind.From ? Vector3.zero : step.to.vector3;
            Quaternion? found = null;
            return progress =>
            {
                found ??= Value;
                Vector3 angles = Vector3.LerpUnclamped(from, to, progress);
                Value = relative ? With(found.Value, angles) : kind switch
                {
                    StepKind.To => Quaternion.SlerpUnclamped(found.Value, Quaternion.Euler(to), progress),
                    StepKind.From => Quaternion.SlerpUnclamped(Quaternion.Euler(from), found.Value, progress),
                    _ => Quaternion.Euler(angles),
                };
            };
        }

        protected override Quaternion With(Quaternion value, Vector3 by) => value * Quaternion.Euler(by);

        protected override Quaternion Without(Quaternion value, Vector3 by) => value * Quaternion.Inverse(Quaternion.Euler(by));
    }

    internal sealed class TextTrack : Track
    {
        readonly Func<string?> get;
        readonly Action<string> set;

        public TextTrack(Component owner, Func<string?> get, Action<string> set) : base(owner) => (this.get, this.set) = (get, set);

        public override DOSetter<float> Mover(TweenStep step)
        {
            string? from = step.kind == StepKind.To ? null : step.from.text ?? "", to = step.kind == StepKind.From ? null : step.to.text ?? "";
            var typewriter = new Typewriter();
            return progress =>
            {
                from ??= get() ?? "";
                to ??= get() ?? "";
                set(progress <= 0 ? from : typewriter.Type("", from, to, Mathf.Min(progress, 1), new StringOptions { richTextEnabled = true }));
            };
        }
    }
}
