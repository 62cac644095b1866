using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Oxitween;
using UnityDouble;
using UnityEngine;

[AttributeUsage(AttributeTargets.Method)]
sealed class TestAttribute : Attribute { }

/// <summary>Ends a test that this runtime cannot judge.</summary>
sealed class SkipException : Exception
{
    public SkipException(string reason) : base(reason) { }
}

/// <summary>Runs each test in a play session of its own, from the repository's root. A log line that a test does not expect fails it.</summary>
static class Suite
{
    public const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    public static readonly Assembly Core = typeof(TweenEngine).Assembly, Unity = typeof(DOTween).Assembly;
    public static readonly List<(LogType Type, string Text)> Logs = new();
    public static readonly bool IsOnBoehm = Environment.GetEnvironmentVariable("MONO_ENV_OPTIONS")?.Contains("--gc=boehm") == true;

    static int Main(string[] args)
    {
        if (args.Contains("--extend-baseline")) return BaselineTests.Extend();

        Application.logMessageReceived += (text, _, type) => Logs.Add((type, text));
        Player.LoadInEditor(Unity);
        int passed = 0, failed = 0, skipped = 0;
        foreach (MethodInfo test in typeof(Suite).Assembly.GetTypes().SelectMany(type => type.GetMethods(Declared)))
        {
            string name = $"{test.DeclaringType.Name}.{test.Name}";
            if (!test.IsDefined(typeof(TestAttribute)) || !args.All(name.Contains)) continue;
            string fault = Run(test, out string reasonToSkip);
            if (fault != null) Console.WriteLine($"FAILED {++failed}. {name}: {fault}");
            else if (reasonToSkip != null) Console.WriteLine($"skipped {++skipped}. {name}: {reasonToSkip}");
            else passed++;
        }
        Console.WriteLine($"{passed} passed, {failed} failed, {skipped} skipped");
        return failed == 0 && passed + skipped > 0 ? 0 : 1;
    }

    static string Run(MethodInfo test, out string reasonToSkip)
    {
        reasonToSkip = null;
        Logs.Clear();
        Player.EnterPlayMode(Unity);
        try
        {
            test.Invoke(null, null);
        }
        catch (TargetInvocationException e) when (e.InnerException is SkipException skip)
        {
            reasonToSkip = skip.Message;
        }
        catch (TargetInvocationException e)
        {
            Logs.Insert(0, (LogType.Exception, e.InnerException.ToString()));
        }
        Player.ExitPlayMode();
        return Logs.Count == 0 ? null : string.Join("\n", Logs.Take(5));
    }
}
