#nullable enable
using System;
using System.Linq;
using Oxitween.Core.Enums;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Oxitween
{
    /// <summary>Writes to Unity's console, naming the tween concerned.</summary>
    internal static class Log
    {
        /// <summary>The console shows only the innermost exception's message, so it is given one with none inside.</summary>
        sealed class TweenCodeException : Exception
        {
            readonly Exception cause;

            public TweenCodeException(string line, Exception cause)
                : base($"{line}: {cause.GetType().Name}: {PlainText(cause.Message)}") => this.cause = cause;

            public override string? StackTrace => cause.InnerException == null ? cause.StackTrace : cause.ToString();
        }

        public static void Error(string message, Tween? tween = null) => Write(LogType.Error, Line(message, tween), tween);

        public static void Note(string message) => Write(LogType.Log, Line(message, null), null);

        public static void Warning(string message, Tween? tween = null)
        {
            if (DOTween.logBehaviour != LogBehaviour.ErrorsOnly) Write(LogType.Warning, Line(message, tween), tween);
        }

        /// <summary>Warns of how a component is set up. Clicking the line selects it.</summary>
        public static void About(Component source, string message)
        {
            string line = PlainText($"Oxitween: {message} ({source.GetType().Name} on '{source.name}')");
            if (IsWanted(LogType.Warning, line)) Debug.LogWarning(line, source);
        }

        /// <summary>Goes past onWillLog, which expects the main thread as much as tweens do.</summary>
        public static void WrongThread() =>
            Debug.LogError("Oxitween: a call from a worker thread or a finalizer was ignored: tweens belong to the main thread");

        /// <summary>Reports an exception from the user's code, such as "OnComplete" or "the setter".</summary>
        public static void Thrown(string source, Exception exception, Tween tween)
        {
            string line = Line($"{source} threw", tween);
            string InFull() => $"{line}\n{WithoutTags(exception.ToString())}";
            switch (DOTween.safeModeLogBehaviour)
            {
                case SafeModeLogBehaviour.Error: Write(LogType.Exception, new TweenException(TweenExceptionReason.UserCodeThrew, line, exception), tween); break;
                case SafeModeLogBehaviour.Warning: Write(LogType.Warning, InFull(), tween); break;
                case SafeModeLogBehaviour.Normal: Write(LogType.Log, InFull(), tween); break;
            }
        }

        public static string Describe(Tween tween)
        {
            string text = tween is Sequence ? "sequence" : "tween";
            if (tween.id is object id) text += $" '{Name(id)}'";
            return (tween.debugTargetId ?? tween.target) is object target ? $"{text} on '{Name(target)}'" : text;
        }

        static string Line(string message, Tween? tween) => PlainText(tween is null ? $"Oxitween: {message}" : $"Oxitween: {message} ({Describe(tween)})");

        public static string Name(object value)
        {
            try
            {
                return value is Object asset && asset == null ? $"a destroyed {value.GetType().Name}" : value.ToString() ?? "";
            }
            catch (Exception)
            {
                // A user's ToString must not hide what is being reported.
                return value.GetType().Name;
            }
        }

        static string PlainText(string text) => WithoutTags(string.Concat(text.Select(c => char.IsControl(c) ? ' ' : c)));

        // The console reads tags and has no escape for them; a zero-width space after the bracket breaks one up.
        static string WithoutTags(string text) => text.Replace("<", "<\u200B");

        static void Write(LogType type, object message, Tween? tween)
        {
            if (!IsWanted(type, message)) return;
            var context = tween?.target as Object;
            if (message is Exception { InnerException: { } cause } wrapper)
                Debug.LogException(new TweenCodeException(wrapper.Message, cause), context);
            else if (type == LogType.Error) Debug.LogError(message, context);
            else if (type == LogType.Warning) Debug.LogWarning(message, context);
            else Debug.Log(message, context);
        }

        static bool IsWanted(LogType type, object message)
        {
            try
            {
                return DOTween.onWillLog?.Invoke(type, message) ?? true;
            }
            catch (Exception exception)
            {
                Debug.LogException(exception);
                return true;
            }
        }
    }
}
