using UnityEngine;

namespace Oxitween.Core
{
    /// <summary>A hidden behaviour that hosts the coroutines behind the WaitFor methods, and hears of suspension.</summary>
    [AddComponentMenu("")]
    public sealed class DOTweenComponent : MonoBehaviour
    {
        void OnApplicationPause(bool isPaused) => UnscaledClock.SetPaused(isPaused);
    }
}
