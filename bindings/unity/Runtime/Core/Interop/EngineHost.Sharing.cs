#nullable enable
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    // Telling the engine which tweens move the same value. No tween has a key until one needs that, so other games pay nothing.
    // Sound: a run is only passed on.
    internal abstract unsafe partial class EngineHost
    {
        ValueKeys? keys;

        /// <summary>Whether each new shortcut must be given its key.</summary>
        public bool SharesValues { get; protected set; }

        protected ValueKeys Keys => keys ??= new ValueKeys();

        /// <summary>Gives keys to the shortcuts that exist, and from now on to new ones.</summary>
        public void ShareValues()
        {
            if (SharesValues) return;
            SharesValues = true;
            KeyShortcuts();
        }

        public bool SetOverwrite(int slot, bool on)
        {
            if (on) ShareValues();
            return SetFlag(slot, OXT_FLAG_OVERWRITE, on);
        }

        public bool SetAdditive(int slot)
        {
            ShareValues();
            if (!IsQueued(slot))
            {
                if (IsAlive(slot)) RefuseBecause("SetAdditive must come first in the chain", slot);
                return false;
            }
            Queued(slot).flags |= OXT_FLAG_ADDITIVE;
            MakeLayer(slot);
            return true;
        }

        public void SetUserKey(int slot, object owner, string name)
        {
            ShareValues();
            SetKey(slot, owner, name);
        }

        public void SetUserKey(int slot, long number)
        {
            ShareValues();
            Keys.Set(slot, null);
            SendKey(slot, (ulong)number + 1);
        }

        public void SetKey(int slot, object owner, object name) => SendKey(slot, Keys.Set(slot, owner, name));

        public ValueKeys.Key? KeyOf(int slot) => keys?.Of(slot);

        public void DeliverPlainly(OxtRun* run) => Deliver(run);

        /// <summary>Stands in for <see cref="Deliver"/> once values are shared.</summary>
        protected virtual void DeliverShared(OxtRun* run) => Deliver(run);

        /// <summary>Hears that a queued tween has become additive.</summary>
        protected virtual void MakeLayer(int slot) { }

        /// <summary>Gives the tween in a slot its key, if there is one and it is a shortcut.</summary>
        protected virtual void KeyShortcut(int slot) { }

        protected void KeyShortcuts()
        {
            for (int slot = 0; slot < slotCount; slot++) KeyShortcut(slot);
        }

        void SendKey(int slot, ulong number)
        {
            if (IsQueued(slot)) Queued(slot).value_key = number;
            else Check(oxt_tween_set_value_key(Engine, Handle(slot), number), slot);
        }
    }
}
