using System;

namespace UnityEngine
{
    public enum LogType { Error, Assert, Warning, Log, Exception }

    public partial class Application
    {
        public delegate void LogCallback(string condition, string stackTrace, LogType type);

        public static event Action quitting;
        public static event LogCallback logMessageReceived;

        public static bool isPlaying => UnityDouble.Player.Native(UnityDouble.Player.IsPlaying);
        public static bool isEditor { get; internal set; }

        public static void Quit() => quitting?.Invoke();

        internal static void Report(LogType type, object message, Object context, string stackTrace = "")
        {
            UnityDouble.Player.LastLogContext = context;
            if (logMessageReceived == null) Console.Error.WriteLine($"{type}: {message}\n{stackTrace}".TrimEnd());
            else logMessageReceived($"{message}", stackTrace, type);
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

        // The headline is the innermost exception's. The others show only in the stack trace.
        public static void LogException(Exception exception, Object context)
        {
            string stackTrace = exception.StackTrace;
            for (; exception.InnerException != null; exception = exception.InnerException)
                stackTrace = $"{exception.InnerException.StackTrace}\nRethrow as {Headline(exception)}\n{stackTrace}";
            Application.Report(LogType.Exception, Headline(exception), context, stackTrace);
        }

        static string Headline(Exception exception) => $"{exception.GetType().Name}: {exception.Message}";
    }

    public class Time
    {
        public static float time { get; internal set; }
        public static int frameCount { get; internal set; }
        public static float deltaTime { get; internal set; } = 0.02f;
        public static float unscaledDeltaTime { get; internal set; } = 0.02f;
        public static float smoothDeltaTime => deltaTime;
        public static float fixedUnscaledDeltaTime { get; internal set; } = 0.02f;
        public static double realtimeSinceStartupAsDouble { get; internal set; }
        public static float timeScale { get; set; } = 1;
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float maximumDeltaTime { get; set; } = 1 / 3f;
    }
}
