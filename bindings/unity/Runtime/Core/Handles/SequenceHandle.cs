#nullable enable
using System;
using Oxitween.Interop;

namespace Oxitween
{
    /// <summary>Builds a timeline of tweens and callbacks, until it first plays. A tween that is added belongs to the sequence.</summary>
    public readonly struct SequenceHandle
    {
        internal SequenceHandle(TweenHandle tween) => Tween = tween;

        /// <summary>The sequence as a tween, for settings, callbacks and playback.</summary>
        public TweenHandle Tween { get; }

        /// <summary>The sequence as a tween.</summary>
        public static implicit operator TweenHandle(SequenceHandle sequence) => sequence.Tween;

        /// <summary>Adds a tween after everything so far.</summary>
        public SequenceHandle Append(TweenHandle tween) => Add(Placement.Append, 0, tween);

        /// <summary>Adds a tween at the start of the item added last.</summary>
        public SequenceHandle Join(TweenHandle tween) => Add(Placement.Join, 0, tween);

        /// <summary>Adds a tween at the start, moving everything else later.</summary>
        public SequenceHandle Prepend(TweenHandle tween) => Add(Placement.Prepend, 0, tween);

        /// <summary>Adds a tween at a time.</summary>
        public SequenceHandle Insert(float seconds, TweenHandle tween) => Add(Placement.Insert, seconds, tween);

        /// <summary>Lengthens the sequence at its end.</summary>
        public SequenceHandle AppendInterval(float seconds)
        {
            Tween.Host?.AddInterval(Tween.Slot, Placement.Append, seconds);
            return this;
        }

        /// <summary>Adds a callback after everything so far.</summary>
        public SequenceHandle AppendCallback<TState>(TState state, Action<TState> callback) => Add(Placement.Append, 0, state, callback);

        /// <summary>Adds a callback at a time.</summary>
        public SequenceHandle InsertCallback<TState>(float seconds, TState state, Action<TState> callback) => Add(Placement.Insert, seconds, state, callback);

        /// <summary>Names the time at which the sequence ends so far. A label moves with the items when something is prepended.</summary>
        public SequenceHandle AppendLabel(string name) => AddLabel(null, name);

        /// <summary>Names a time.</summary>
        public SequenceHandle InsertLabel(float seconds, string name) => AddLabel(seconds, name);

        /// <summary>Adds a tween at a label, or so many seconds after it.</summary>
        public SequenceHandle InsertAtLabel(string name, TweenHandle tween, float offset = 0) => Insert(LabelTime(name) + offset, tween);

        /// <summary>A label's time; zero once the sequence is dead.</summary>
        public float LabelTime(string name) => Tween.Host?.LabelTime(Tween.Slot, name) ?? 0;

        /// <summary>Jumps to a label, in the first loop.</summary>
        public void GotoLabel(string name, bool andPlay = false) => Tween.Host?.GotoLabel(Tween.Slot, name, andPlay);

        SequenceHandle AddLabel(float? time, string name)
        {
            Tween.Host?.AddLabel(Tween.Slot, time, name);
            return this;
        }

        SequenceHandle Add(Placement placement, float time, TweenHandle child)
        {
            if (Tween.Host is not { } host || child.Host == null) return this;
            if (child.Host != host) throw new ArgumentException("The tween belongs to another engine.", "tween");
            host.AddChild(Tween.Slot, placement, time, child.Slot);
            return this;
        }

        SequenceHandle Add<TState>(Placement placement, float time, TState state, Action<TState> callback)
        {
            Tween.Host?.AddCallback(Tween.Slot, placement, time, state, callback);
            return this;
        }
    }
}
