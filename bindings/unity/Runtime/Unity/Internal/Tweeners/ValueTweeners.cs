#nullable enable
using Oxitween.Core;
using Oxitween.Interop;
using Oxitween.Plugins.Options;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

// Sound: each class names the engine type whose layout is its T1's, and the pointers are the host's, valid for the call.
namespace Oxitween
{
    /// <summary>A tweener whose value the engine holds as it is.</summary>
    internal abstract unsafe class NativeTweener<T1, T2, TOptions> : TweenerCore<T1, T2, TOptions>
        where T1 : unmanaged where TOptions : struct, IPlugOptions
    {
        protected NativeTweener(uint valueType, T2 end, float duration) : base(valueType, end, duration) { }

        private protected override bool HasPlainEnds => false;

        private protected override void Pack(in T2 value, bool isStart, OxtValue* packed) { }

        private protected override bool ExchangesPlainly => true;

        private protected override void Exchange(OxtRunItem* item)
        {
            if (item->op == OXT_RUN_READ) *(T1*)&item->value = Value;
            else if (item->op == OXT_RUN_SET && (item->which == (1u << sizeof(T1) / sizeof(float)) - 1 || item->value_type >= OXT_VALUE_DOUBLE))
                Value = *(T1*)&item->value;
            else
            {
                OxtValue value;
                *(T1*)&value = Value;
                Accessor.Combine(item, &value);
                Value = *(T1*)&value;
            }
        }
    }

    /// <summary>A tweener whose ends the engine holds as they are, too.</summary>
    internal abstract unsafe class PlainTweener<T1, T2, TOptions> : NativeTweener<T1, T2, TOptions>
        where T1 : unmanaged where T2 : unmanaged where TOptions : struct, IPlugOptions
    {
        protected PlainTweener(uint valueType, T2 end, float duration) : base(valueType, end, duration) { }

        private protected override bool HasPlainEnds => true;

        internal override uint EndType => ValueType<T2>.OrNone;

        internal override void NoteEnd(OxtValue value) => end = Values.Unpack<T2>(value);

        internal override void Describe(OxtTweenDesc* desc) => *(T2*)&desc->end = end;

        private protected override void Pack(in T2 value, bool isStart, OxtValue* packed) => *(T2*)packed = value;

        private protected override T2 Unpack(OxtValue packed, T2 given) => Values.Unpack<T2>(packed);
    }

    /// <summary>Doubles, integers and quaternions, which have no options.</summary>
    internal class SimpleTweener<T, TOptions> : PlainTweener<T, T, TOptions> where T : unmanaged where TOptions : struct, IPlugOptions
    {
        public SimpleTweener(uint valueType, T end, float duration) : base(valueType, end, duration) { }
    }

    internal sealed class IntTweener : SimpleTweener<int, NoOptions>
    {
        public IntTweener(int end, float duration) : base(OXT_VALUE_INT32, end, duration) { }
    }

    internal sealed unsafe class FloatTweener : PlainTweener<float, float, FloatOptions>
    {
        public FloatTweener(float end, float duration) : base(OXT_VALUE_FLOAT, end, duration) { }

        private protected override DOSetter<float>? DirectSetter => UserSetter;

        internal override void Describe(OxtTweenDesc* desc)
        {
            desc->end.as_float = end;
            Constrain(desc, AxisConstraint.None, plugOptions.snapping);
        }
    }

    /// <summary>A float that the engine holds as the Y of a vector, so that it shares that axis with the whole vector's tweens.</summary>
    internal sealed unsafe class FloatAsYTweener : NativeTweener<float, float, FloatOptions>
    {
        public FloatAsYTweener(float end, float duration) : base(OXT_VALUE_VEC2, end, duration) { }

        internal override uint EndType => OXT_VALUE_VEC2;

        private protected override bool HasPlainEnds => true;

        private protected override bool ExchangesPlainly => false;

        internal override void NoteEnd(OxtValue value) => end = value.as_floats[1];

        internal override void Describe(OxtTweenDesc* desc)
        {
            desc->end.as_floats[1] = end;
            Constrain(desc, AxisConstraint.Y, plugOptions.snapping);
        }

        private protected override void Pack(in float value, bool isStart, OxtValue* packed) => packed->as_floats[1] = value;

        private protected override float Unpack(OxtValue packed, float given) => packed.as_floats[1];

        private protected override void Exchange(OxtRunItem* item)
        {
            if (item->op == OXT_RUN_READ) item->value.as_floats[1] = Value;
            else Value = item->op == OXT_RUN_ADD ? Value + item->value.as_floats[1] : item->value.as_floats[1];
        }
    }

    internal unsafe class VectorTweener<T> : PlainTweener<T, T, VectorOptions> where T : unmanaged
    {
        // The vector types are numbered by their length.
        public VectorTweener(T end, float duration, AxisConstraint axis = AxisConstraint.None, bool snapping = false)
            : base((uint)(sizeof(T) / sizeof(float)), end, duration) => plugOptions = new VectorOptions { axisConstraint = axis, snapping = snapping };

        internal override void Describe(OxtTweenDesc* desc)
        {
            base.Describe(desc);
            Constrain(desc, plugOptions.axisConstraint, plugOptions.snapping);
        }

        private protected override object? Widen(float number)
        {
            uint axes = (uint)plugOptions.axisConstraint >> 1;
            if (axes is not (OXT_AXIS_X or OXT_AXIS_Y or OXT_AXIS_Z or OXT_AXIS_W)) return null;
            return Values.Unpack<T>(Values.Blend(axes, Values.Pack(Vector4.one * number), default));
        }
    }

    internal sealed unsafe class ColorTweener : PlainTweener<Color, Color, ColorOptions>
    {
        public ColorTweener(Color end, float duration) : base(OXT_VALUE_COLOR, end, duration) { }

        public static ColorTweener Fade(float alpha, float duration) => new(new Color(0, 0, 0, alpha), duration) { plugOptions = { alphaOnly = true } };

        internal override void Describe(OxtTweenDesc* desc)
        {
            base.Describe(desc);
            Constrain(desc, plugOptions.alphaOnly ? AxisConstraint.W : AxisConstraint.None, snapping: false);
        }

        private protected override object? Widen(float number) => plugOptions.alphaOnly ? new Color(0, 0, 0, number) : null;
    }

    internal sealed unsafe class RectTweener : PlainTweener<Rect, Rect, RectOptions>
    {
        public RectTweener(Rect end, float duration) : base(OXT_VALUE_VEC4, end, duration) { }

        internal override void Describe(OxtTweenDesc* desc)
        {
            base.Describe(desc);
            desc->flags |= OXT_FLAG_RECT;
            Constrain(desc, AxisConstraint.None, plugOptions.snapping);
        }
    }
}
