#nullable enable
using System;
using UnityEngine;
using static Oxitween.Interop.NativeMethods;

namespace Oxitween
{
    // How a tween ends when it cannot go on: its target is destroyed, or its getter, setter or ease throws.
    public abstract partial class Tween
    {
        /// <summary>Whether its getter or setter holds on to a destroyed object.</summary>
        private protected virtual bool CapturesDestroyed => false;

        /// <summary>Ends a tween whose code threw. A destroyed object is the usual cause, and no fault.</summary>
        internal void Fail(string source, Exception exception)
        {
            try
            {
                if (!HasLostTarget && !ComesFromDestroyed(exception)) Log.Thrown(source, exception, this);
            }
            finally
            {
                Fail();
            }
        }

        /// <summary>Silences everything but OnKill, which comes at once.</summary>
        internal void Fail()
        {
            if (HasFailed || IsReleased) return;
            Silence();
            // The code that threw may have killed it first.
            if (!Host.IsAlive(Slot)) return;
            if (Parent == null)
            {
                Host.SetFlag(Slot, OXT_FLAG_STRICT_KILL, true);
                this.Kill();
            }
            else if (Parent.OutlivesAChild()) DieInPlace();
            else Parent.Fail();
        }

        /// <summary>Ends a tween that cannot be made as asked, and says why.</summary>
        internal void Refuse(string reason)
        {
            if (IsReleased) return;
            Log.Error(reason, this);
            Fail();
        }

        internal void Silence()
        {
            marks |= Marks.Failed;
            Reroute();
        }

        // A player throws the same exception for a destroyed object as for the game's own null, which must be reported.
        bool ComesFromDestroyed(Exception exception) => exception switch
        {
            MissingReferenceException => true,
            NullReferenceException => !Application.isEditor && (Destruction.IsThrownByUnity(exception) || CapturesDestroyed),
            _ => false,
        };

        // The engine keeps a sequence's child for as long as the sequence, so this death is only acted out.
        void DieInPlace()
        {
            if (extras == null) return;
            extras.Waits?.HearDeath();
            TweenCallback? last = extras.OnKill;
            extras.OnKill = null;
            try
            {
                last?.Invoke();
            }
            catch (Exception exception)
            {
                Log.Thrown("OnKill", exception, this);
            }
        }
    }
}
