#nullable enable
using System.Collections;
using System.Linq;
using NUnit.Framework;
using UnityEditor;
using UnityEngine.LowLevel;
using UnityEngine.TestTools;

namespace Oxitween.Tests
{
    // A reload discards locals and statics, so whatever must outlive one is kept in SessionState.
    internal sealed class DomainReloadTests
    {
        const string KillWasCalled = "Oxitween.Tests.KillWasCalled";

        [UnityTest]
        public IEnumerator AReloadDropsTweensAndTheLibraryStillWorks()
        {
            SessionState.SetBool(KillWasCalled, false);
            StartEndlessTween().OnKill(() => SessionState.SetBool(KillWasCalled, true));

            EditorUtility.RequestScriptReload();
            yield return new WaitForDomainReload();
            Assert.IsFalse(SessionState.GetBool(KillWasCalled, true));
            AssertCleanAndWorking();
        }

        [UnityTest]
        public IEnumerator LeavingPlayModeCleansUp()
        {
            yield return new EnterPlayMode();
            StartEndlessTween();
            Assert.AreEqual(3, CountOwnSystems(PlayerLoop.GetCurrentPlayerLoop()));

            yield return new ExitPlayMode();
            yield return null;
            AssertCleanAndWorking();
        }

        [UnityTest]
        public IEnumerator PlayModeWithoutAReloadStartsClean()
        {
            var before = (EditorSettings.enterPlayModeOptionsEnabled, EditorSettings.enterPlayModeOptions);
            EditorSettings.enterPlayModeOptionsEnabled = true;
            EditorSettings.enterPlayModeOptions = EnterPlayModeOptions.DisableDomainReload;
            StartEndlessTween();
            DOTween.timeScale = 2;

            yield return new EnterPlayMode(expectDomainReload: false);
            (int tweens, float timeScale) = (DOTween.TotalActiveTweens(), DOTween.timeScale);
            yield return new ExitPlayMode();

            (EditorSettings.enterPlayModeOptionsEnabled, EditorSettings.enterPlayModeOptions) = before;
            Assert.AreEqual(0, tweens);
            Assert.AreEqual(1f, timeScale);
        }

        static Tween StartEndlessTween() => DOVirtual.Float(0, 1, 1, _ => { }).SetLoops(-1);

        static int CountOwnSystems(PlayerLoopSystem system) =>
            (system.type?.DeclaringType == typeof(TweenLoop) ? 1 : 0) + (system.subSystemList?.Sum(CountOwnSystems) ?? 0);

        static void AssertCleanAndWorking()
        {
            Assert.AreEqual(0, DOTween.TotalActiveTweens());
            Assert.AreEqual(0, CountOwnSystems(PlayerLoop.GetCurrentPlayerLoop()));

            float value = 0;
            DOVirtual.Float(0, 10, 1, x => value = x).SetUpdate(UpdateType.Manual);
            DOTween.ManualUpdate(1, 1);
            Assert.AreEqual(10f, value);
        }
    }
}
