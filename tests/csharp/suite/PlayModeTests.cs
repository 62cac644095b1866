using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityDouble;
using UnityEngine;
using UnityEngine.TestTools;
using static Check;

/// <summary>Runs the package's play-mode tests on the double, so that a failure in Unity shows where the two differ.</summary>
static class PlayModeTests
{
    sealed class Host : MonoBehaviour { }

    static IEnumerable<MethodInfo> Marked<TMark>(Type fixture) => fixture.GetMethods().Where(method => method.IsDefined(typeof(TMark)));

    [Test]
    static void ThePackagesPlayModeTestsPass()
    {
        MethodInfo[] tests = Assembly.Load("Oxitween.Tests").GetTypes()
            .SelectMany(fixture => Marked<UnityTestAttribute>(fixture).Concat(Marked<NUnit.Framework.TestAttribute>(fixture))).ToArray();
        True(tests.Length > 0);
        foreach (MethodInfo test in tests)
        {
            object fixture = Activator.CreateInstance(test.DeclaringType);
            Marked<NUnit.Framework.SetUpAttribute>(test.DeclaringType).Single().Invoke(fixture, null);
            if (test.Invoke(fixture, null) is IEnumerator routine) Play(routine, test.Name);
            Marked<NUnit.Framework.TearDownAttribute>(test.DeclaringType).Single().Invoke(fixture, null);

            foreach ((LogType type, Regex message) in TestRunner.ExpectedLogs) Logged(type, message.ToString());
            TestRunner.ExpectedLogs.Clear();
        }
    }

    static void Play(IEnumerator routine, string name)
    {
        bool isDone = false;
        IEnumerator Whole()
        {
            yield return null; // Unity starts a test from a coroutine, in the middle of a frame.
            yield return routine;
            isDone = true;
        }
        new GameObject().AddComponent<Host>().StartCoroutine(Whole());
        for (int frame = 0; frame < 100 && !isDone; frame++) Player.Frame(1 / 60f);
        True(isDone, $"{name} did not end");
    }
}
