using System;

namespace UnityEngine
{
    public enum LogType { Error, Assert, Warning, Log, Exception }

    public class Application
    {
        public delegate void LogCallback(string condition, string stackTrace, LogType type);

        public static event Action quitting;
        public static event LogCallback logMessageReceived;

        public static bool isPlaying { get; internal set; } = true;
        public static bool isEditor => false;

        public static void Quit() => quitting?.Invoke();

        internal static void Report(LogType type, object message, Object context)
        {
            UnityDouble.Player.LastLogContext = context;
            if (logMessageReceived == null) Console.Error.WriteLine($"{type}: {message}");
            else logMessageReceived($"{message}", "", type);
        }
    }

    public class Debug
    {
        public static void Log(object message) => Log(message, null);
        public static void LogWarning(object message) => LogWarning(message, null);
        public static void LogError(object message) => LogError(message, null);
        public static void LogException(Exception exception) => LogException(exception, null);

        public static void Log(object message, Object context) => Application.Report(LogType.Log, message, context);
        public static void LogWarning(object message, Object context) => Application.Report(LogType.Warning, message, context);
        public static void LogError(object message, Object context) => Application.Report(LogType.Error, message, context);
        public static void LogException(Exception exception, Object context) => Application.Report(LogType.Exception, exception, context);
    }

    public class Time
    {
        public static float time { get; internal set; }
        public static int frameCount { get; internal set; }
        public static float deltaTime { get; internal set; } = 0.02f;
        public static float unscaledDeltaTime { get; internal set; } = 0.02f;
        public static float smoothDeltaTime => deltaTime;
        public static float fixedUnscaledDeltaTime => timeScale > 0 ? fixedDeltaTime / timeScale : fixedDeltaTime;
        public static float timeScale { get; set; } = 1;
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float maximumDeltaTime { get; set; } = 1 / 3f;
    }
}
