#nullable enable
using Oxitween.Core;
using Oxitween.Interop;
using Oxitween.Plugins.Options;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Marks the tweeners below, whatever their type arguments.</summary>
    internal interface IMovesProgress { }

    /// <summary>
    /// A tweener of a value that the engine cannot hold. The engine moves a float up to 1, and the value is made from that.
    /// The float starts at 0 or, for a speed-based tween, as far below 1 as the value has to go.
    /// </summary>
    // Sound: the pointers are the host's, valid for the call.
    internal abstract unsafe class ProgressTweener<T1, T2, TOptions> : TweenerCore<T1, T2, TOptions>, IMovesProgress where TOptions : struct, IPlugOptions
    {
        const float LeastSpan = 0.001f;

        float span = 1;
        bool relative;

        protected ProgressTweener(T2 end, float duration) : base(OXT_VALUE_FLOAT, end, duration) { }

        internal override bool IsRelative
        {
            get => relative;
            set => relative = Is(OXT_STATE_LOCKED) || IsSwapped ? relative : value;
        }

        /// <summary>Whether From has made the progress run from 1 to 0.</summary>
        protected bool IsSwapped { get; private set; }

        /// <summary>How far the value has to go, in the units of a speed.</summary>
        protected abstract float Distance { get; }

        internal override void Describe(OxtTweenDesc* desc) => desc->end.as_float = 1;

        internal override void SwapEnds(uint options)
        {
            if (Is(OXT_STATE_LOCKED)) return;
            (IsSwapped, relative) = (true, (options & OXT_OPTION_RELATIVE) != 0);
            base.SwapEnds(options & ~OXT_OPTION_RELATIVE);
        }

        internal override void StartFrom(T2 value, uint options) => base.StartFrom(value, options & ~OXT_OPTION_RELATIVE);

        protected abstract T2 AsStart(T1 current);

        protected abstract T1 At(float progress);

        private protected override bool TryPack(T2 value, bool isStart, out OxtValue packed)
        {
            packed = Values.Pack(isStart ? Origin() : 1);
            return true;
        }

        private protected override void Exchange(OxtRunItem* item)
        {
            if (item->op != OXT_RUN_READ) Value = At(1 - (1 - item->value.as_float) / span);
            else
            {
                start = AsStart(Value);
                item->value = Values.Pack(Origin());
            }
        }

        float Origin() => 1 - (span = Has(OXT_FLAG_SPEED_BASED) ? Mathf.Max(Distance, LeastSpan) : 1);
    }

    internal sealed class StringTweener : ProgressTweener<string, string, StringOptions>
    {
        public StringTweener(string end, float duration) : base(end, duration) { }

        protected override float Distance => Typewriter.Length((IsSwapped ? start : end) ?? "", plugOptions.richTextEnabled);

        protected override string AsStart(string current) => current;

        protected override string At(float progress)
        {
            string from = start ?? "", to = end ?? "";
            if (IsSwapped) return Typewriter.Type("", IsRelative ? from + to : to, from, 1 - progress, plugOptions);
            return IsRelative ? Typewriter.Type(from, "", to, progress, plugOptions) : Typewriter.Type("", from, to, progress, plugOptions);
        }
    }

    internal sealed class Color2Tweener : ProgressTweener<Color2, Color2, ColorOptions>
    {
        readonly Color2 given;

        public Color2Tweener(Color2 start, Color2 end, float duration) : base(end, duration) => given = start;

        protected override float Distance => 1;

        protected override Color2 AsStart(Color2 current) => given;

        protected override Color2 At(float progress) => start + (IsRelative ? end : end - start) * progress;
    }

    internal sealed class RectOffsetTweener : ProgressTweener<RectOffset, RectOffset, NoOptions>
    {
        readonly RectOffset shown = new();

        public RectOffsetTweener(RectOffset end, float duration) : base(end, duration) { }

        protected override float Distance => Change.magnitude;

        Vector4 Change => IsRelative ? Sides(end) : Sides(end) - Sides(start);

        protected override RectOffset AsStart(RectOffset current) => new(current.left, current.right, current.top, current.bottom);

        protected override RectOffset At(float progress)
        {
            Vector4 sides = Sides(start) + Change * progress;
            (shown.left, shown.right) = (Mathf.RoundToInt(sides.x), Mathf.RoundToInt(sides.y));
            (shown.top, shown.bottom) = (Mathf.RoundToInt(sides.z), Mathf.RoundToInt(sides.w));
            return shown;
        }

        static Vector4 Sides(RectOffset? offset) => offset == null ? Vector4.zero : new Vector4(offset.left, offset.right, offset.top, offset.bottom);
    }

    /// <summary>Its start value is Euler angles, and its end value the point to face.</summary>
    internal sealed class LookAtTweener : ProgressTweener<Quaternion, Vector3, QuaternionOptions>
    {
        readonly AxisConstraint axis;
        readonly Vector3 up;
        readonly bool keepsAiming;
        Vector3 viewpoint;

        public LookAtTweener(Vector3 towards, float duration, AxisConstraint axis, Vector3? up, bool keepsAiming) : base(towards, duration) =>
            (this.axis, this.up, this.keepsAiming) = (axis, up ?? Vector3.up, keepsAiming);

        protected override float Distance => Turn.magnitude;

        Vector3 Position => ((Component)Subject!).transform.position;

        // The shorter way round on each axis.
        Vector3 Turn
        {
            get
            {
                Vector3 line = end - (keepsAiming ? Position : viewpoint);
                line = new Vector3(axis == AxisConstraint.X ? 0 : line.x, axis == AxisConstraint.Y ? 0 : line.y, axis == AxisConstraint.Z ? 0 : line.z);
                if (line == Vector3.zero) return Vector3.zero;
                Vector3 goal = Quaternion.LookRotation(line, up).eulerAngles;
                return new Vector3(Mathf.DeltaAngle(start.x, goal.x), Mathf.DeltaAngle(start.y, goal.y), Mathf.DeltaAngle(start.z, goal.z));
            }
        }

        protected override Vector3 AsStart(Quaternion current)
        {
            viewpoint = Position;
            return current.eulerAngles;
        }

        protected override Quaternion At(float progress) => Quaternion.Euler(start + Turn * progress);
    }
}
