#nullable enable
using Oxitween.Interop;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>A tween that moves one value.</summary>
    public abstract class Tweener : Tween
    {
        private protected Tweener(uint valueType, float duration) : base(OXT_KIND_TWEENER, valueType, duration) { }

        /// <summary>Replaces the start value, and the duration if one above 0 is given, and rewinds.</summary>
        public abstract Tweener ChangeStartValue(object? newStartValue, float newDuration = -1);

        /// <summary>Replaces the end value, and the duration if one above 0 is given, and rewinds. Snapping starts from the current value.</summary>
        public abstract Tweener ChangeEndValue(object? newEndValue, float newDuration = -1, bool snapStartValue = false);

        /// <summary>Replaces the end value and rewinds. Snapping starts from the current value.</summary>
        public abstract Tweener ChangeEndValue(object? newEndValue, bool snapStartValue);

        /// <inheritdoc cref="ChangeEndValue(object, float, bool)"/>
        /// <remarks>This one does not box the value.</remarks>
        public Tweener ChangeEndValue<T>(T newEndValue, float newDuration = -1, bool snapStartValue = false) where T : struct =>
            this is IEndsAt<T> typed ? typed.ChangeEnd(newEndValue, newDuration, snapStartValue) : ChangeEndValue((object)newEndValue, newDuration, snapStartValue);

        /// <inheritdoc cref="ChangeEndValue(object, bool)"/>
        /// <remarks>This one does not box the value.</remarks>
        public Tweener ChangeEndValue<T>(T newEndValue, bool snapStartValue) where T : struct =>
            this is IEndsAt<T> typed ? typed.ChangeEnd(newEndValue, -1, snapStartValue) : ChangeEndValue((object)newEndValue, snapStartValue);

        /// <summary>Replaces both values, and the duration if one above 0 is given, and rewinds.</summary>
        public abstract Tweener ChangeValues(object? newStartValue, object? newEndValue, float newDuration = -1);

        /// <summary>The engine's type for the end, if the end is a value that the engine holds as it is.</summary>
        internal virtual uint EndType => OXT_VALUE_NONE;

        /// <summary>Hears of a new end that the engine has been given directly.</summary>
        internal virtual void NoteEnd(OxtValue value) { }

        /// <summary>Gives a shortcut the key of the property that it moves.</summary>
        internal virtual void KeyShortcut() { }

        internal virtual void SwapEnds(uint options)
        {
            if (!IgnoresFrom) NoteFrom(Live?.Conclude(oxt_tween_from(Host.Engine, Host.Handle(Slot), options), Slot) ?? false);
        }
    }
}
