#nullable enable
using NUnit.Framework;
using UnityEngine;

namespace Oxitween.Tests
{
    /// <summary>Gives each test an object to move, and leaves no tween behind.</summary>
    internal abstract class SceneFixture
    {
        /// <summary>A duration that no test outlasts, however slow its frames are.</summary>
        protected const float Long = 1000;

        protected GameObject Subject { get; private set; } = null!;

        [SetUp]
        public void CreateSubject() => Subject = new GameObject("subject");

        [TearDown]
        public void CleanUp()
        {
            DOTween.KillAll();
            Time.timeScale = 1;
            Object.DestroyImmediate(Subject);
        }
    }
}
