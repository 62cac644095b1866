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
        bool relative, hasFrom;

        protected ProgressTweener(T2 end, float duration) : base(OXT_VALUE_FLOAT, end, duration) { }

        internal override bool IsRelative
        {
            get => relative;
            set
            {
                if (Live != null && !IsLocked && !hasFrom) relative = value;
            }
        }

        /// <summary>Whether From has made the progress run from 1 to 0.</summary>
        protected bool IsSwapped { get; private set; }

        /// <summary>How far the value has to go, in the units of a speed.</summary>
        protected abstract float Distance { get; }

        internal override void Describe(OxtTweenDesc* desc) => desc->end.as_float = 1;

        internal override void SwapEnds(uint options)
        {
            if (Live == null || IsLocked) return;
            (IsSwapped, hasFrom, relative) = (true, true, (options & OXT_OPTION_RELATIVE) != 0);
            base.SwapEnds(options & ~OXT_OPTION_RELATIVE);
        }

        internal override void StartFrom(T2 value, uint options)
        {
            if (Live == null || IsLocked) return;
            (hasFrom, relative) = (true, false);
            base.StartFrom(value, options & ~OXT_OPTION_RELATIVE);
        }

        protected abstract T2 AsStart(T1 current);

        protected abstract T1 At(float progress);

        private protected override void Pack(in T2 value, bool isStart, OxtValue* packed) => packed->as_float = isStart ? Origin() : 1;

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
        Typewriter typewriter;

        public StringTweener(string end, float duration) : base(end, duration) { }

        protected override float Distance => typewriter.Length((IsSwapped ? start : end) ?? "", plugOptions.richTextEnabled);

        // As in DOTween, a relative start is followed by the current text, and the end stays as it is.
        internal override void StartFrom(string value, uint options)
        {
            bool readsTarget = (options & OXT_OPTION_RELATIVE) != 0 && Live != null && !HasLostTarget;
            base.StartFrom(readsTarget ? value + Value : value, options);
        }

        protected override string AsStart(string current) => current;

        protected override string At(float progress)
        {
            string from = start ?? "", to = end ?? "";
            if (IsSwapped) return typewriter.Type("", to, from, 1 - progress, plugOptions);
            return IsRelative ? typewriter.Type(from, "", to, progress, plugOptions) : typewriter.Type("", from, to, progress, plugOptions);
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

        // As in DOTween, only the right and the bottom count.
        protected override float Distance => new Vector2(Change.y, Change.w).magnitude;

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
        Vector3 viewpoint, turn;
        Vector3? viewpointIsFor, turnIsFrom;

        public LookAtTweener(Vector3 towards, float duration, AxisConstraint axis, Vector3? up, bool keepsAiming) : base(towards, duration) =>
            (this.axis, this.up, this.keepsAiming) = (axis, up ?? Vector3.up, keepsAiming);

        protected override float Distance => Turn.magnitude;

        Vector3 Turn
        {
            get
            {
                // A tween that was given its start never reads one, and a new end is seen from where the object is by then.
                if (keepsAiming || viewpointIsFor?.Equals(end) != true) TakeViewpoint();
                if (turnIsFrom?.Equals(start) != true) (turn, turnIsFrom) = (ShortestTurn(), start);
                return turn;
            }
        }

        protected override Vector3 AsStart(Quaternion current)
        {
            TakeViewpoint();
            return current.eulerAngles;
        }

        protected override Quaternion At(float progress) => EulerAngles.ToRotation(start + Turn * progress);

        // Half a turn keeps its sign, which Mathf.DeltaAngle would lose.
        static float Shorter(float degrees) => Mathf.Abs(degrees) <= 180 ? degrees : Mathf.DeltaAngle(0, degrees);

        Vector3 ShortestTurn()
        {
            Vector3 line = end - viewpoint;
            line = new Vector3(axis == AxisConstraint.X ? 0 : line.x, axis == AxisConstraint.Y ? 0 : line.y, axis == AxisConstraint.Z ? 0 : line.z);
            if (line == Vector3.zero) return Vector3.zero;
            Vector3 goal = Quaternion.LookRotation(line, up).eulerAngles;
            return new Vector3(Shorter(goal.x - start.x), Shorter(goal.y - start.y), Shorter(goal.z - start.z));
        }

        void TakeViewpoint() => (viewpoint, viewpointIsFor, turnIsFrom) = (((Component)Subject!).transform.position, end, null);
    }
}
