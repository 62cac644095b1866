#nullable enable
using System.Collections;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Oxitween.Tests
{
    // The Test Runner fails a test that logs an error, so these also show that nothing touches a dead object.
    internal sealed class DestroyedObjectTests : SceneFixture
    {
        [UnityTest]
        public IEnumerator ATweenDiesWithItsTarget()
        {
            int kills = 0;
            Tween tween = Subject.transform.DOMoveX(1, Long).OnKill(() => kills++);
            yield return null;
            Object.Destroy(Subject);

            yield return null;
            yield return null;
            Assert.IsFalse(tween.IsActive());
            Assert.AreEqual(1, kills);
        }

        [UnityTest]
        public IEnumerator ALinkKillsAPausedTween()
        {
            Tween tween = DOTween.Sequence().AppendInterval(Long).SetLink(Subject).Pause();
            yield return null;
            Assert.IsTrue(tween.IsActive());
            Object.Destroy(Subject);

            yield return null;
            yield return null;
            Assert.IsFalse(tween.IsActive());
        }

        [Test]
        public void ACallbackMayDestroyTheNextTweensTarget()
        {
            DOVirtual.Float(0, 1, 1, _ => Object.DestroyImmediate(Subject)).SetUpdate(UpdateType.Manual);
            Tween victim = Subject.transform.DOMoveX(1, 1).SetUpdate(UpdateType.Manual);

            DOTween.ManualUpdate(0.5f, 0.5f);
            Assert.IsFalse(victim.IsActive());
        }
    }
}
