#nullable enable
using static Oxitween.Interop.NativeMethods;

namespace Oxitween.Interop
{
    // Telling the engine which tweens move the same value. No tween has a key until one needs that, so other games pay nothing.
    internal abstract partial class EngineHost
    {
        ValueKeys? keys;

        /// <summary>Whether each new shortcut must be given its key.</summary>
        public bool SharesValues { get; protected set; }

        public ValueKeys Keys => keys ??= new ValueKeys();

        /// <summary>Gives keys to the shortcuts that exist, and from now on to new ones.</summary>
        public void ShareValues()
        {
            if (SharesValues) return;
            SharesValues = true;
            for (int slot = 0; slot < slotCount; slot++) KeyShortcut(slot);
        }

        /// <summary>Sets a flag that makes a tween deal with the others of its value.</summary>
        public bool SetSharingFlag(int slot, uint flag, bool on)
        {
            if (on) ShareValues();
            return SetFlag(slot, flag, on);
        }

        public void SetUserKey(int slot, object owner, string name)
        {
            ShareValues();
            SetKey(slot, Keys.Find(owner, name) ?? Keys.Add(owner, name));
        }

        public void SetUserKey(int slot, long number)
        {
            ShareValues();
            Keys.Set(slot, null);
            SendKey(slot, (ulong)number + 1);
        }

        public void SetKey(int slot, ValueKeys.Key key)
        {
            Keys.Set(slot, key);
            SendKey(slot, key.Number);
        }

        /// <summary>Gives the tween in a slot its key, if there is one and it is a shortcut.</summary>
        protected virtual void KeyShortcut(int slot) { }

        protected ValueKeys.Key? KeyOf(int slot) => keys?.Of(slot);

        void SendKey(int slot, ulong number)
        {
            if (IsQueued(slot)) Queued(slot).value_key = number;
            else Check(oxt_tween_set_value_key(Engine, Handle(slot), number), slot);
        }
    }
}
