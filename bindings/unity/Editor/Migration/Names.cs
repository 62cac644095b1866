#nullable enable
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>The names that a migration looks for, and those that it writes.</summary>
    internal static class Names
    {
        public const string Package = "com.oxitween.oxitween", DOTweenPackage = "com.demigiant.dotween", UniTaskPackage = "com.cysharp.unitask";
        public const string CoreAssembly = "Oxitween.Core", UnityAssembly = "Oxitween.Unity";
        public const string TextMeshProAssembly = "Unity.TextMeshPro";
        public const string UniTaskAssembly = "Oxitween.UniTask", OldUniTaskAssembly = "UniTask.DOTween";
        public const string NoAwaiterDefine = "OXITWEEN_NO_AWAITER", NoUniTaskDefine = "OXITWEEN_NO_UNITASK";

        /// <summary>The first turns Oxitween's UniTask adapter on. The second turns on UniTask's own, which needs DOTween.</summary>
        public const string UniTaskDefine = "OXITWEEN_UNITASK", OldUniTaskDefine = "UNITASK_DOTWEEN_SUPPORT";

        public static readonly Regex OldUniTaskDefineUse = new($@"\b{OldUniTaskDefine}\b");

        /// <summary>One of DOTween's namespaces, with whatever is named inside it.</summary>
        public static readonly Regex OldName = new(@"(?<![\w.])DG\.(Tweening|DOTweenEditor)\b([.+/]\w+)*");

        public static string Renamed(string name) => Regex.Replace(name, @"^DG(\.Tweening\b|(?=\.DOTweenEditor\b))", "Oxitween");
    }
}
