using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

// What the package's tests use of Unity's Test Runner. The edit-mode tests are only compiled, so their part does nothing.
namespace UnityEngine.TestTools
{
    [AttributeUsage(AttributeTargets.Method)]
    public class UnityTestAttribute : Attribute { }

    public static class LogAssert
    {
        public static void Expect(LogType type, Regex message) => UnityDouble.TestRunner.ExpectedLogs.Add((type, message));
    }

    public class EnterPlayMode
    {
        public EnterPlayMode(bool expectDomainReload = true) => throw new NotSupportedException();
    }

    public class ExitPlayMode { }

    public class WaitForDomainReload { }
}

namespace UnityEditor
{
    [Flags]
    public enum EnterPlayModeOptions { None = 0, DisableDomainReload = 1, DisableSceneReload = 2 }

    public sealed class EditorSettings
    {
        public static bool enterPlayModeOptionsEnabled { get; set; }
        public static EnterPlayModeOptions enterPlayModeOptions { get; set; }
    }

    public class SessionState
    {
        public static bool GetBool(string key, bool defaultValue) => throw new NotSupportedException();
        public static void SetBool(string key, bool value) => throw new NotSupportedException();
    }

    public partial class EditorUtility
    {
        public static void RequestScriptReload() => throw new NotSupportedException();
    }
}

namespace UnityDouble
{
    public static class TestRunner
    {
        public static readonly List<(UnityEngine.LogType Type, Regex Message)> ExpectedLogs = new();
    }
}
