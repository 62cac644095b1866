using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Oxitween;
using Oxitween.Core;
using Oxitween.Plugins.Options;
using UnityDouble;
using UnityEngine;

/// <summary>Assertions, and the props that most tests need.</summary>
static class Check
{
    public sealed class Box
    {
        public float Value;

        public TweenerCore<float, float, FloatOptions> To(float end, float duration = 1) =>
            DOTween.To(() => Value, x => Value = x, end, duration).SetEase(Ease.Linear);
    }

    public static Transform Body(string name = "body") => new GameObject(name).transform;

    public static T Add<T>() where T : Component => new GameObject().AddComponent<T>();

    /// <summary>Plays frames of an eighth of a second, which add up exactly.</summary>
    public static void Pass(float seconds)
    {
        for (; seconds > 0; seconds -= 0.125f) Player.Frame(0.125f);
    }

    public static void True(bool condition, string what = "", [CallerLineNumber] int line = 0)
    {
        if (!condition) throw new Exception($"line {line}: {what}");
    }

    public static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0) =>
        True(EqualityComparer<T>.Default.Equals(expected, actual), $"expected {expected}, got {actual}", line);

    public static void Near(float expected, float actual, float within = 1e-3f, [CallerLineNumber] int line = 0) =>
        True(Math.Abs(expected - actual) <= within, $"expected {expected}, got {actual}", line);

    public static void Near(Vector3 expected, Vector3 actual, float within = 1e-3f, [CallerLineNumber] int line = 0) =>
        True(Vector3.Distance(expected, actual) <= within, $"expected {expected}, got {actual}", line);

    public static void None(IEnumerable<string> faults, [CallerLineNumber] int line = 0)
    {
        string[] all = faults.ToArray();
        True(all.Length == 0, string.Concat(all.Select(fault => "\n  " + fault)), line);
    }

    public static void Throws<T>(string part, Action action, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            action();
        }
        catch (T e)
        {
            True(e.Message.Contains(part), $"'{e.Message}' does not mention '{part}'", line);
            return;
        }
        True(false, $"no {typeof(T).Name}", line);
    }

    /// <summary>Takes the oldest log line, which must be of this type and mention every part.</summary>
    public static void Logged(LogType type, params string[] parts)
    {
        True(Suite.Logs.Count > 0, $"nothing was logged about {string.Join(", ", parts)}");
        (LogType actual, string text) = Suite.Logs[0];
        True(actual == type && parts.All(text.Contains), $"{actual} '{text}' is no {type} about {string.Join(", ", parts)}");
        Suite.Logs.RemoveAt(0);
    }

    /// <summary>How many times the DOTween tier's engine has called into C#.</summary>
    public static long RunsSoFar()
    {
        object host = Suite.Unity.GetType("Oxitween.Session").GetProperty("Current").GetValue(null);
        return (long)host.GetType().GetProperty("RunCount").GetValue(host);
    }

    /// <summary>Skips the rest of the test under the Boehm collector, whose count is always zero.</summary>
    public static long BytesAllocatedBy(Action action)
    {
        if (Suite.IsOnBoehm) throw new SkipException("Boehm counts no allocated bytes");
        True(BytesCountedFor(() => GC.KeepAlive(new byte[100_000])) > 0, "this runtime counts no allocated bytes");
        return BytesCountedFor(action);
    }

    static long BytesCountedFor(Action action)
    {
        action();
        action();
        long before = GC.GetAllocatedBytesForCurrentThread();
        action();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }
}
