using UnityEngine;

namespace Oxitween.Core
{
    /// <summary>Hosts the coroutines behind the WaitFor methods. It is made on first use; tweens do not need it.</summary>
    [AddComponentMenu("")]
    public sealed class DOTweenComponent : MonoBehaviour { }
}
