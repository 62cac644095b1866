#nullable enable
using System.Collections;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.TestTools;

namespace Oxitween.Tests
{
    internal sealed class PlayerLoopTests : SceneFixture
    {
        [UnityTest]
        public IEnumerator EachUpdateRunsRightAfterItsScripts()
        {
            List<string> calls = Subject.AddComponent<CallRecorder>().Calls;
            foreach (UpdateType type in new[] { UpdateType.Manual, UpdateType.Late, UpdateType.Normal, UpdateType.Fixed })
                Subject.transform.DOMoveX(1, Long).SetUpdate(type).OnUpdate(() => calls.Add(type.ToString()));
            // A change to the player loop takes effect in the next frame.
            yield return null;
            yield return null;
            calls.Clear();

            yield return new WaitForSeconds(0.1f);
            yield return null;
            // A coroutine resumes after Update, so the record starts at LateUpdate.
            StringAssert.IsMatch("^(LateUpdate Late (FixedUpdate Fixed )*Update Normal )+$", string.Join(" ", calls) + " ");
            CollectionAssert.Contains(calls, "Fixed");
        }

        [UnityTest]
        public IEnumerator AFrameMovesATweenByItsDeltaTime()
        {
            Tween tween = Subject.transform.DOMoveX(Long, Long).SetEase(Ease.Linear);
            yield return null;
            yield return null;
            float before = tween.Elapsed();

            yield return null;
            Assert.AreEqual(Time.deltaTime, tween.Elapsed() - before, 1e-6);
            Assert.AreEqual(tween.Elapsed(), Subject.transform.position.x, 1e-5);
        }

        [UnityTest]
        public IEnumerator OnlyIndependentTweensMoveWhileTimeStandsStill()
        {
            Time.timeScale = 0;
            yield return null;
            Tween scaled = Subject.transform.DOMoveX(1, Long);
            Tween independent = Subject.transform.DOMoveY(1, Long).SetUpdate(true);

            yield return null;
            yield return null;
            Assert.AreEqual(0f, scaled.Elapsed());
            Assert.Greater(independent.Elapsed(), 0f);
        }

        [UnityTest]
        public IEnumerator ACoroutineResumesWhenItsTweenCompletes()
        {
            yield return Subject.transform.DOMoveX(3, 0.1f).WaitForCompletion();
            Assert.AreEqual(3f, Subject.transform.position.x);
        }
    }
}
