#nullable enable
using System.Linq;
using NUnit.Framework;
using UnityEditor;

namespace Oxitween.Tests
{
    // The libraries' .meta files are written outside Unity. These show that the editor reads them as they are meant.
    internal sealed class PluginImportTests
    {
        [Test]
        public void TheEditorLoadsItsLibraryInEditMode()
        {
            using var engine = new TweenEngine();
            var box = new float[1];
            engine.To(0f, 10f, 1, box, (target, x) => target[0] = x);

            engine.Update(0.5f);
            Assert.AreEqual(7.5f, box[0]);
        }

        [TestCase("win-x64", BuildTarget.StandaloneWindows64, true)]
        [TestCase("osx", BuildTarget.StandaloneOSX, true)]
        [TestCase("linux-x64", BuildTarget.StandaloneLinux64, true)]
        [TestCase("android-arm64", BuildTarget.Android, false)]
        [TestCase("android-armv7", BuildTarget.Android, false)]
        [TestCase("android-x64", BuildTarget.Android, false)]
        [TestCase("ios", BuildTarget.iOS, false)]
        [TestCase("ios-simulator", BuildTarget.iOS, false)]
        [TestCase("webgl", BuildTarget.WebGL, false)]
        [TestCase("webgl-simd", BuildTarget.WebGL, false)]
        public void ALibraryIsForItsOwnPlatform(string folder, BuildTarget target, bool isForEditor)
        {
            string prefix = $"Packages/com.oxitween.oxitween/Runtime/Plugins/{folder}/";
            PluginImporter? library = PluginImporter.GetAllImporters().SingleOrDefault(plugin => plugin.assetPath.StartsWith(prefix));
            if (library == null) throw new IgnoreException($"This copy of the package has no {folder} library.");

            Assert.IsFalse(library.GetCompatibleWithAnyPlatform());
            Assert.IsTrue(library.GetCompatibleWithPlatform(target));
            Assert.AreEqual(isForEditor, library.GetCompatibleWithEditor());
        }
    }
}
