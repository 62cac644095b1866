#nullable enable
using System;
using System.Text.RegularExpressions;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Oxitween.Tests
{
    // Run on a device, these show that its library links and that IL2CPP accepts the callbacks.
    internal sealed class NativeLibraryTests : SceneFixture
    {
        [Test]
        public void TheLibraryLoadsAndCallsBack()
        {
            using var engine = new TweenEngine();
            engine.To(0f, 10f, 1, Subject.transform, (subject, x) => subject.position = new Vector3(x, 0, 0));

            engine.Update(0.5f);
            Assert.AreEqual(7.5f, Subject.transform.position.x);
        }

        [Test]
        public void AnExceptionDoesNotCrossTheLibrary()
        {
            Tween tween = Subject.transform.DOMoveX(1, 1).SetUpdate(UpdateType.Manual)
                .OnStart(() => throw new InvalidOperationException("thrown by the test"));
            LogAssert.Expect(LogType.Exception, new Regex("thrown by the test"));

            DOTween.ManualUpdate(0.5f, 0.5f);
            Assert.AreEqual(0.5f, tween.Elapsed());
        }
    }
}
