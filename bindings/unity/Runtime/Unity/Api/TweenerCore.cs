#nullable enable
using Oxitween.Interop;
using Oxitween.Plugins.Options;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Core
{
    /// <summary>A tweener that moves a T1 between ends given as T2.</summary>
    // Sound: the only pointers are to locals and to the host's scratch memory, which lasts until it is cleared.
    public abstract unsafe class TweenerCore<T1, T2, TPlugOptions> : Tweener where TPlugOptions : struct, IPlugOptions
    {
        /// <summary>The options. Direct changes count only right after creation; SetOptions works later too.</summary>
        public TPlugOptions plugOptions;

        private protected T2 start = default!, end;

        // Either a pair of delegates, or a shared property and the object that has it.
        DOGetter<T1>? read;
        DOSetter<T1>? write;
        object? subject;
        Property<T1>? property;

        private protected TweenerCore(uint valueType, T2 end, float duration) : base(valueType, duration) => this.end = end;

        /// <summary>The start value, known once the tween has started. Setting it is ChangeStartValue.</summary>
        public T2 startValue { get => Is(OXT_STATE_PREPARED) ? Unpack(State.start, start) : start; set => ChangeStartValue(value); }

        /// <summary>The end value. Setting it is ChangeEndValue.</summary>
        public T2 endValue { get => Is(OXT_STATE_PREPARED) ? Unpack(State.end, end) : end; set => ChangeEndValue(value); }

        /// <summary>The end value less the start value, for numbers and vectors. Setting it moves the end.</summary>
        public T2 changeValue
        {
            get => Sum(endValue, startValue, -1);
            set => endValue = Sum(value, startValue, 1);
        }

        /// <summary>Reads the target.</summary>
        public DOGetter<T1> getter
        {
            get => read ?? ReadProperty;
            set
            {
                read = value;
                Reroute();
            }
        }

        /// <summary>Writes the target.</summary>
        public DOSetter<T1> setter
        {
            get => write ?? WriteProperty;
            set
            {
                write = value;
                Reroute();
            }
        }

        private protected object? Subject => subject;

        private protected DOSetter<T1>? UserSetter => subject == null ? write : null;

        private protected DOGetter<T1>? UserGetter => subject == null ? read : null;

        private protected T1 Value
        {
            get => read != null ? read() : ReadProperty();
            set
            {
                if (write != null) write(value);
                else WriteProperty(value);
            }
        }

        internal override bool HasLostTarget => IsDestroyed(subject) || target != subject && base.HasLostTarget;

        /// <inheritdoc/>
        public override Tweener ChangeStartValue(object newStartValue, float newDuration = -1) =>
            Accepts(newStartValue, out T2 value) ? ChangeStartValue(value, newDuration) : this;

        /// <inheritdoc/>
        public override Tweener ChangeEndValue(object newEndValue, bool snapStartValue) => ChangeEndValue(newEndValue, -1, snapStartValue);

        /// <inheritdoc/>
        public override Tweener ChangeEndValue(object newEndValue, float newDuration = -1, bool snapStartValue = false) =>
            Accepts(newEndValue, out T2 value) ? ChangeEndValue(value, newDuration, snapStartValue) : this;

        /// <inheritdoc/>
        public override Tweener ChangeValues(object newStartValue, object newEndValue, float newDuration = -1) =>
            Accepts(newStartValue, out T2 from) && Accepts(newEndValue, out T2 to) ? ChangeValues(from, to, newDuration) : this;

        /// <inheritdoc cref="ChangeStartValue(object, float)"/>
        public TweenerCore<T1, T2, TPlugOptions> ChangeStartValue(T2 newStartValue, float newDuration = -1) =>
            Change(true, newStartValue, false, end, newDuration, 0);

        /// <inheritdoc cref="ChangeEndValue(object, bool)"/>
        public TweenerCore<T1, T2, TPlugOptions> ChangeEndValue(T2 newEndValue, bool snapStartValue) => ChangeEndValue(newEndValue, -1, snapStartValue);

        /// <inheritdoc cref="ChangeEndValue(object, float, bool)"/>
        public TweenerCore<T1, T2, TPlugOptions> ChangeEndValue(T2 newEndValue, float newDuration = -1, bool snapStartValue = false) =>
            Change(false, start, true, newEndValue, newDuration, EngineHost.Option(OXT_OPTION_REREAD_START, snapStartValue));

        /// <inheritdoc cref="ChangeValues(object, object, float)"/>
        public TweenerCore<T1, T2, TPlugOptions> ChangeValues(T2 newStartValue, T2 newEndValue, float newDuration = -1) =>
            Change(true, newStartValue, true, newEndValue, newDuration, 0);

        internal TweenerCore<T1, T2, TPlugOptions> Bind(DOGetter<T1> getter, DOSetter<T1> setter)
        {
            (read, write) = (getter, setter);
            if (getter != null && setter != null) return this;
            Log.Error(getter == null ? "the getter is null" : "the setter is null");
            Fail();
            return this;
        }

        internal TweenerCore<T1, T2, TPlugOptions> Bind(Property<T1> moved, object? owner)
        {
            (property, subject, target) = (moved, owner, owner);
            if (owner != null) return this;
            Log.Warning("a shortcut was called on a null target");
            Fail();
            return this;
        }

        internal virtual void StartFrom(T2 value, uint options)
        {
            T2 before = start;
            if (IsReleased || !Encode(start = value, isStart: true, out OxtValue packed) || !StartFrom(packed, options)) start = before;
        }

        internal bool StartFrom(OxtValue value, uint options) =>
            Live?.Conclude(oxt_tween_from_value(Host.Engine, Host.Handle(Slot), &value, options), Slot) ?? false;

        /// <summary>Tells the engine about changed options. A queued tween has yet to describe itself anyway.</summary>
        internal virtual void ApplyOptions()
        {
            if (IsReleased || Host.IsQueued(Slot)) return;
            Host.Flush();
            OxtTweenDesc desc = new() { axes = OXT_AXIS_ALL };
            Describe(&desc);
            Host.Check(oxt_tween_set_axes(Host.Engine, Host.Handle(Slot), desc.axes), Slot);
            Host.SetFlag(Slot, OXT_FLAG_SNAP, (desc.flags & OXT_FLAG_SNAP) != 0);
            if (desc.shape != null && !Is(OXT_STATE_PREPARED)) Host.Check(oxt_tween_set_shape(Host.Engine, Host.Handle(Slot), desc.shape), Slot);
            Host.Scratch.Clear();
        }

        internal override void Detach(bool wasComplete)
        {
            (read, write, subject) = (null, null, null);
            base.Detach(wasComplete);
        }

        private protected static void Constrain(OxtTweenDesc* desc, AxisConstraint axes, bool snapping)
        {
            if (axes != AxisConstraint.None) desc->axes = (uint)axes >> 1;
            if (snapping) desc->flags |= OXT_FLAG_SNAP;
        }

        /// <summary>An end as the engine takes it. False if this kind of tweener cannot change that end.</summary>
        private protected abstract bool TryPack(T2 value, bool isStart, out OxtValue packed);

        /// <summary>An end as the engine reports it, if that is a T2.</summary>
        private protected virtual T2 Unpack(OxtValue packed, T2 given) => given;

        T1 ReadProperty() => property!.Get(subject!);

        void WriteProperty(T1 value) => property!.Set(subject!, value);

        T2 Sum(T2 a, T2 b, int sign) =>
            TryPack(a, false, out OxtValue first) && TryPack(b, false, out OxtValue second) ? Unpack(Values.Sum(State.value_type, first, second, sign), a) : a;

        bool Accepts(object given, out T2 value)
        {
            if (given is float number && typeof(T2) == typeof(double)) given = (double)number;
            value = given is T2 typed ? typed : default!;
            if (given is not T2 && !IsReleased) Log.Error($"the new value is {given?.GetType().Name ?? "null"}, but must be {typeof(T2).Name}", this);
            return given is T2;
        }

        bool Encode(T2 value, bool isStart, out OxtValue packed)
        {
            if (TryPack(value, isStart, out packed)) return true;
            Log.Error("the ends of a punch, shake, chain, path or circle cannot be replaced", this);
            return false;
        }

        TweenerCore<T1, T2, TPlugOptions> Change(bool hasStart, T2 newStart, bool hasEnd, T2 newEnd, float duration, uint options)
        {
            if (IsReleased) return this;
            // The engine writes the target before it returns, and some tweeners need their new ends for that.
            (T2, T2) before = (start, end);
            (start, end) = (newStart, newEnd);
            OxtValue from = default, to = default;
            bool changed = (!hasStart || Encode(start, true, out from)) && (!hasEnd || Encode(end, false, out to)) && !IsReleased && Host.Conclude(
                oxt_tween_change_ends(Host.Engine, Host.Handle(Slot), hasStart ? &from : null, hasEnd ? &to : null, duration <= 0 ? null : &duration, options), Slot);
            if (!changed) (start, end) = before;
            return this;
        }
    }
}
