#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Oxitween.Tests
{
    /// <summary>Notes each of Unity's update messages, so that a test can see where tweens fall among them.</summary>
    internal sealed class CallRecorder : MonoBehaviour
    {
        public readonly List<string> Calls = new();

        void FixedUpdate() => Calls.Add("FixedUpdate");
        void Update() => Calls.Add("Update");
        void LateUpdate() => Calls.Add("LateUpdate");
    }
}
