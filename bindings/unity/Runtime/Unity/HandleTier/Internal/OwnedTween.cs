#if UNITY_EDITOR
#nullable enable
using System.Collections.Generic;
using System.Linq;
using Object = UnityEngine.Object;

namespace Oxitween.HandleTier
{
    /// <summary>A tween that one of this tier's shortcuts made, as the editor's window sees it.</summary>
    internal readonly struct OwnedTween
    {
        public readonly TweenHandle Handle;
        public readonly Object Owner;
        public readonly bool IsSpring;
        public readonly Origin? MadeAt;

        public OwnedTween(TweenHandle handle, Object owner, bool isSpring, Origin? madeAt) => (Handle, Owner, IsSpring, MadeAt) = (handle, owner, isSpring, madeAt);

        /// <summary>The live ones that are not inside a sequence. Asking does not start the engine.</summary>
        public static IEnumerable<OwnedTween> All => (Session.CurrentHandles?.Host as SceneHost)?.ListOwned() ?? Enumerable.Empty<OwnedTween>();

        /// <summary>The seconds from the start, earlier loops included.</summary>
        public float Elapsed => Handle.Host?.PollTime(Handle.Slot).elapsed ?? 0;

        /// <summary>The seconds from start to end, which are infinite for an endless tween.</summary>
        public float Length => Handle.Host?.PollTime(Handle.Slot).total_duration ?? 0;
    }

    internal sealed partial class SceneHost
    {
        public IEnumerable<OwnedTween> ListOwned()
        {
            for (int slot = 0; slot < bindings.Length; slot++)
            {
                if (bindings[slot].Subject is { } owner && !IsChild(slot) && IsAlive(slot))
                    yield return new OwnedTween(new TweenHandle(this, slot), owner, isSpring: details[slot].Frequency != 0, details[slot].MadeAt);
            }
        }
    }
}
#endif
