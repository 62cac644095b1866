#nullable enable
using System.Runtime.CompilerServices;
using Oxitween.Interop;
using Oxitween.Plugins.Options;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Core
{
    /// <summary>A tweener that moves a T1 between ends given as T2.</summary>
    // Sound: the only pointers are to locals and to the host's scratch memory, and no user code runs while that is in use.
    public abstract unsafe class TweenerCore<T1, T2, TPlugOptions> : Tweener, IEndsAt<T2> where TPlugOptions : struct, IPlugOptions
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

#nullable disable annotations
        /// <summary>Reads the target.</summary>
        public DOGetter<T1> getter
        {
            get => read ?? ReadProperty;
            set
            {
                if (Live == null) return;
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
                if (Live == null) return;
                write = value;
                Reroute();
            }
        }
#nullable enable

        /// <summary>False for the shapes whose ends are not two values.</summary>
        private protected virtual bool HasPlainEnds => true;

        private protected object? Subject => subject;

        private protected Property<T1>? Moved => property;

        /// <summary>Whether it should give up a Z that the property lacks, which an overwrite would otherwise count as moved.</summary>
        private protected bool IgnoresZ => Host.SharesValues && property is { IsFlat: true };

        private protected DOSetter<T1>? UserSetter => subject == null ? write : null;

        /// <summary>Whether reads and writes are no more than that, so that the host may do them itself.</summary>
        private protected virtual bool ExchangesPlainly => false;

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

        private protected override bool CapturesDestroyed => Destruction.IsCapturedBy(read) || Destruction.IsCapturedBy(write);

        /// <inheritdoc/>
        public override Tweener ChangeStartValue(object? newStartValue, float newDuration = -1) =>
            Accepts(newStartValue, out T2 value) ? ChangeStartValue(value, newDuration) : this;

        /// <inheritdoc/>
        public override Tweener ChangeEndValue(object? newEndValue, bool snapStartValue) =>
            Accepts(newEndValue, out T2 value) ? ChangeEnd(value, -1, snapStartValue) : this;

        /// <inheritdoc/>
        public override Tweener ChangeEndValue(object? newEndValue, float newDuration = -1, bool snapStartValue = false) =>
            Accepts(newEndValue, out T2 value) ? ChangeEnd(value, newDuration, snapStartValue) : this;

        /// <inheritdoc/>
        public override Tweener ChangeValues(object? newStartValue, object? newEndValue, float newDuration = -1) =>
            Accepts(newStartValue, out T2 from) && Accepts(newEndValue, out T2 to) ? ChangeValues(from, to, newDuration) : this;

        /// <inheritdoc cref="ChangeStartValue(object, float)"/>
        public TweenerCore<T1, T2, TPlugOptions> ChangeStartValue(T2 newStartValue, float newDuration = -1) =>
            Change(true, newStartValue, false, end, newDuration, 0);

        /// <inheritdoc cref="ChangeEndValue(object, bool)"/>
        public TweenerCore<T1, T2, TPlugOptions> ChangeEndValue(T2 newEndValue, bool snapStartValue) => ChangeEnd(newEndValue, -1, snapStartValue);

        /// <inheritdoc cref="ChangeEndValue(object, float, bool)"/>
        public TweenerCore<T1, T2, TPlugOptions> ChangeEndValue(T2 newEndValue, float newDuration = -1, bool snapStartValue = false) =>
            ChangeEnd(newEndValue, newDuration, snapStartValue);

        /// <inheritdoc cref="ChangeValues(object, object, float)"/>
        public TweenerCore<T1, T2, TPlugOptions> ChangeValues(T2 newStartValue, T2 newEndValue, float newDuration = -1) =>
            Change(true, newStartValue, true, newEndValue, newDuration, 0);

        internal TweenerCore<T1, T2, TPlugOptions> Bind(DOGetter<T1> getter, DOSetter<T1> setter)
        {
            read = getter;
            write = setter;
            RouteFirstSetter();
            if (getter == null || setter == null) Refuse(getter == null ? "the getter is null" : "the setter is null");
            return this;
        }

        internal TweenerCore<T1, T2, TPlugOptions> Bind(Property<T1> moved, object? owner)
        {
            if (IsReleased) return this;
            property = moved;
            subject = owner;
            if (owner != null)
            {
                SetFirstTarget(owner);
                if (Host.SharesValues) KeyShortcut();
                if (ExchangesPlainly && owner is UnityEngine.Object asset) Host.Shortcuts[Slot].Set(moved.Accessor, asset);
                return this;
            }
            Log.Warning("a shortcut was called on a null target");
            Fail();
            return this;
        }

        internal override void KeyShortcut()
        {
            if (subject == null) return;
            ValueNames.Key(Host, Slot, subject, property!.ValueName);
            if (property.IsFlat) ApplyOptions();
        }

        internal override void ReadMovingEnds()
        {
            if (property?.Accessor is IMovingEnd source) Host.ReadMovingEnd(Slot, source);
        }

        internal virtual void StartFrom(T2 value, uint options)
        {
            if (!TakesNewEnds()) return;
            T2 before = start;
            start = value;
            if (!StartFrom(Pack(value, isStart: true), options)) start = before;
        }

        internal bool StartFrom(OxtValue value, uint options) =>
            NoteFrom(Live?.Conclude(oxt_tween_from_value(Host.Engine, Host.Handle(Slot), &value, options), Slot) ?? false);

        /// <summary>Tells the engine about changed options. A queued tween has yet to describe itself anyway.</summary>
        internal virtual void ApplyOptions()
        {
            if (Live is not { } host || host.IsQueued(Slot)) return;
            bool keepsShape = Is(OXT_STATE_PREPARED);
            if (IsReleased) return;

            OxtTweenDesc desc = new() { axes = OXT_AXIS_ALL };
            Describe(&desc);
            uint status = oxt_tween_set_axes(host.Engine, host.Handle(Slot), desc.axes);
            if (status == OXT_OK && desc.shape != null && !keepsShape)
                status = oxt_tween_set_shape(host.Engine, host.Handle(Slot), desc.shape);
            host.Scratch.Clear();
            // Only now, because a refusal runs the user's log handler, which may clear the scratch memory too.
            if (host.Check(status, Slot)) host.SetFlag(Slot, OXT_FLAG_SNAP, (desc.flags & OXT_FLAG_SNAP) != 0);
        }

        internal override void Detach(bool wasComplete)
        {
            read = null;
            write = null;
            subject = null;
            base.Detach(wasComplete);
        }

        private protected override Accessor? DirectAccessor(out UnityEngine.Object? asset)
        {
            asset = subject as UnityEngine.Object;
            bool hasOtherTarget = target != subject && target is UnityEngine.Object;
            return ExchangesPlainly && read == null && write == null && asset is not null && !hasOtherTarget ? property!.Accessor : null;
        }

        private protected void Rebind(Property<T1> moved)
        {
            property = moved;
            KeyShortcut();
            Reroute();
        }

        private protected static void Constrain(OxtTweenDesc* desc, AxisConstraint axes, bool snapping)
        {
            if (axes != AxisConstraint.None) desc->axes = (uint)axes >> 1;
            if (snapping) desc->flags |= OXT_FLAG_SNAP;
        }

        /// <summary>Writes an end as the engine takes it, over zeros.</summary>
        // Ends travel by reference, because Mono stalls on each vector that it passes or returns.
        private protected abstract void Pack(in T2 value, bool isStart, OxtValue* packed);

        /// <summary>An end as the engine reports it, if that is a T2.</summary>
        private protected virtual T2 Unpack(OxtValue packed, T2 given) => given;

        /// <summary>The end that a lone number stands for, in a tweener that moves only one.</summary>
        private protected virtual object? Widen(float number) => typeof(T2) == typeof(double) ? (object)(double)number : null;

        OxtValue Pack(in T2 value, bool isStart)
        {
            OxtValue packed = default;
            Pack(value, isStart, &packed);
            return packed;
        }

        T1 ReadProperty() => property!.Get(subject!);

        void WriteProperty(T1 value) => property!.Set(subject!, value);

        T2 Sum(T2 a, T2 b, int sign) =>
            Unpack(Values.Sum(State.value_type, Pack(a, isStart: false), Pack(b, isStart: false), sign), a);

        bool Accepts(object? given, out T2 value)
        {
            if (given is float number) given = Widen(number) ?? given;
            if (given is T2)
            {
                value = (T2)given;
                return true;
            }
            value = default!;
            if (Live != null) Log.Error($"the new value is {given?.GetType().Name ?? "null"}, but must be {typeof(T2).Name}", this);
            return false;
        }

        bool TakesNewEnds()
        {
            if (Live is not { } host) return false;
            // A queued tween must be sent with the ends that it has, in case the new ones are refused.
            host.Handle(Slot);
            if (HasPlainEnds) return true;
            Log.Error("the ends of a punch, shake, chain, path or circle cannot be replaced", this);
            return false;
        }

        Tweener IEndsAt<T2>.ChangeEnd(in T2 newEnd, float duration, bool snapsStart) => ChangeEnd(newEnd, duration, snapsStart);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        TweenerCore<T1, T2, TPlugOptions> ChangeEnd(in T2 newEnd, float duration, bool snapsStart)
        {
            if (snapsStart && duration <= 0 && Live is { } host && host.Shortcuts[Slot].Accessor != null)
            {
                OxtValue packed = default;
                Pack(newEnd, isStart: false, &packed);
                if (host.Shortcuts[Slot].TryRestartTo(host, Slot, &packed))
                {
                    end = newEnd;
                    return this;
                }
            }
            return Change(false, start, true, newEnd, duration, EngineHost.Option(OXT_OPTION_REREAD_START, snapsStart));
        }

        TweenerCore<T1, T2, TPlugOptions> Change(bool hasStart, in T2 newStart, bool hasEnd, in T2 newEnd, float duration, uint options)
        {
            if (!TakesNewEnds()) return this;
            // The engine writes the target before it returns, and some tweeners need their new ends for that.
            T2 oldStart = start, oldEnd = end;
            if (hasStart) start = newStart;
            if (hasEnd) end = newEnd;
            OxtValue from = default, to = default;
            if (hasStart) Pack(start, isStart: true, &from);
            if (hasEnd) Pack(end, isStart: false, &to);
            if (IsReleased) return this;
            uint status = oxt_tween_change_ends(
                Host.Engine, Host.Handle(Slot), hasStart ? &from : null, hasEnd ? &to : null, duration <= 0 ? null : &duration, options);
            if (status != OXT_OK) (start, end) = (oldStart, oldEnd);
            Host.Conclude(status, Slot);
            return this;
        }
    }
}
