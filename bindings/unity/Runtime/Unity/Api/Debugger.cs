#nullable enable
namespace Oxitween.Core
{
    /// <summary>Lets extensions log as the package does: through <see cref="DOTween.onWillLog"/>, naming the tween.</summary>
    public static class Debugger
    {
        /// <summary><see cref="DOTween.logBehaviour"/> as a level: 0 for errors only, 1 by default, and 2 for verbose.</summary>
        public static int logPriority => DOTween.logBehaviour switch { LogBehaviour.Default => 1, LogBehaviour.Verbose => 2, _ => 0 };

        /// <summary>Logs a message.</summary>
        public static void Log(object? message) => Oxitween.Log.Note($"{message}");

        /// <summary>Logs a warning, unless only errors are wanted.</summary>
        public static void LogWarning(object? message, Tween? t = null) => Oxitween.Log.Warning($"{message}", t);

        /// <summary>Logs an error.</summary>
        public static void LogError(object? message, Tween? t = null) => Oxitween.Log.Error($"{message}", t);

        /// <summary>Warns that a call was made on a null tween.</summary>
        public static void LogNullTween(Tween? t) => LogWarning("the tween is null", t);

        /// <summary>Warns that a call was made on a dead tween.</summary>
        public static void LogInvalidTween(Tween? t) => LogWarning("the tween is dead", t);

        /// <summary>Warns that a call was made on a tween that a sequence controls.</summary>
        public static void LogNestedTween(Tween? t) => LogWarning("the tween is in a sequence, which controls it", t);
    }
}
