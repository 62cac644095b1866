#nullable enable
using System.Collections.Generic;
using System.Threading;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    /// <summary>Code that waits for a tween to complete or die.</summary>
    internal abstract class Waiter
    {
        public enum Ending { None, Completed, Killed, Cancelled }

        public TweenHandle Tween;
        public CancellationToken Token;
        public bool KillsOnCancel;
        public Ending End;

        /// <summary>Its neighbours among the waiters of the same tween.</summary>
        public Waiter? Previous, Next;

        public abstract void Resume();
    }

    /// <summary>
    /// An engine's waiters. They resume only as an update ends, and one that began meanwhile waits for the next update,
    /// so no loop over waits can hang. A snapshot leaves them out, since the code that waits cannot be rolled back.
    /// </summary>
    internal sealed class Waiters
    {
        public const uint Endings = OXT_EVENT_COMPLETE | OXT_EVENT_KILL;

        /// <summary>Waiters whose result has been taken.</summary>
        public readonly Stack<Waiter> Spare = new();

        readonly HandleHost host;
        readonly Dictionary<int, Waiter> firstBySlot = new();
        readonly Queue<Waiter> ended = new();

        // Tokens are polled, because registering with one allocates and calls back on any thread.
        readonly Queue<Waiter> cancellable = new();
        readonly List<int> waitedFor = new();
        bool isResuming;

        public Waiters(HandleHost host) => this.host = host;

        /// <summary>The events that a tween's waiters need.</summary>
        public uint Events(int slot) => firstBySlot.Count > 0 && firstBySlot.ContainsKey(slot) ? Endings : 0;

        public void Add(Waiter waiter)
        {
            TweenHandle tween = waiter.Tween;
            if (!tween.IsActive) End(waiter, Waiter.Ending.Killed);
            else if (tween.IsComplete) End(waiter, Waiter.Ending.Completed);
            else
            {
                waiter.End = Waiter.Ending.None;
                if (firstBySlot.TryGetValue(tween.Slot, out waiter.Next)) waiter.Next.Previous = waiter;
                firstBySlot[tween.Slot] = waiter;
                if (waiter.Token.CanBeCanceled) cancellable.Enqueue(waiter);
                host.Subscribe(tween.Slot);
            }
        }

        /// <summary>Ends a tween's waits, oldest first, on one of the <see cref="Endings"/>.</summary>
        public void Hear(int slot, uint happened)
        {
            if (firstBySlot.Count == 0 || !firstBySlot.Remove(slot, out Waiter? waiter)) return;
            while (waiter.Next != null) waiter = waiter.Next;
            for (Waiter? previous; waiter != null; waiter = previous)
            {
                previous = waiter.Previous;
                End(waiter, happened == OXT_EVENT_COMPLETE ? Waiter.Ending.Completed : Waiter.Ending.Killed);
            }
        }

        /// <summary>Follows a restore, which may have ended a tween with no event, or gone back to before it was waited for.</summary>
        public void Review()
        {
            if (firstBySlot.Count == 0) return;
            foreach (KeyValuePair<int, Waiter> first in firstBySlot) waitedFor.Add(first.Key);
            foreach (int slot in waitedFor)
            {
                if (!host.Subscribe(slot)) Hear(slot, OXT_EVENT_KILL);
                else if ((host.PollState(slot) & OXT_STATE_COMPLETE) != 0) Hear(slot, OXT_EVENT_COMPLETE);
            }
            waitedFor.Clear();
        }

        /// <summary>Runs the code whose waits have ended.</summary>
        public void Resume()
        {
            if (ended.Count == 0 || isResuming || host.IsInCallback) return;
            isResuming = true;
            try
            {
                // This takes ended waiters off that list before they can be used again.
                PollTokens(mayCancel: false);
                // A continuation may dispose of the engine, which ends more waits and has no update to come.
                for (int due = ended.Count; (due > 0 || host.IsClosed) && ended.TryDequeue(out Waiter? waiter); due--) waiter.Resume();
            }
            finally
            {
                isResuming = false;
            }
        }

        /// <summary>Ends the waits whose tokens have been cancelled, before an update can move their tweens.</summary>
        public void TakeCancellations()
        {
            if (cancellable.Count > 0) PollTokens(mayCancel: true);
        }

        /// <summary>Forgets every wait, so that none of their code ever runs.</summary>
        public void Abandon()
        {
            firstBySlot.Clear();
            cancellable.Clear();
            ended.Clear();
        }

        void PollTokens(bool mayCancel)
        {
            for (int due = cancellable.Count; due > 0 && cancellable.TryDequeue(out Waiter? waiter); due--)
            {
                if (waiter.End != Waiter.Ending.None) continue;
                if (mayCancel && waiter.Token.IsCancellationRequested) Cancel(waiter);
                else cancellable.Enqueue(waiter);
            }
        }

        void Cancel(Waiter waiter)
        {
            TweenHandle tween = waiter.Tween;
            if (waiter.Next != null) waiter.Next.Previous = waiter.Previous;
            if (waiter.Previous != null) waiter.Previous.Next = waiter.Next;
            else if (waiter.Next != null) firstBySlot[tween.Slot] = waiter.Next;
            else firstBySlot.Remove(tween.Slot);
            End(waiter, Waiter.Ending.Cancelled);
            if (waiter.KillsOnCancel && !host.IsChild(tween.Slot)) tween.Kill();
        }

        void End(Waiter waiter, Waiter.Ending ending)
        {
            waiter.End = ending;
            waiter.Previous = waiter.Next = null;
            ended.Enqueue(waiter);
        }
    }
}
