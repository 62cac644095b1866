#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Oxitween.Migration
{
    /// <summary>A file that Unity imports, or one of which only the .meta file is left, as when git ignores DLLs.</summary>
    internal sealed class ProjectFile
    {
        /// <summary>From the project's folder, with forward slashes.</summary>
        public readonly string Path;
        public readonly string FullPath, Name, Extension;
        public readonly bool Exists;

        /// <summary>The link, or the package from elsewhere, that holds the file. Such a file is read, but never changed.</summary>
        public readonly string? Foreign;

        public ProjectFile(string root, string path, string? foreign = null)
        {
            (Path, FullPath, Foreign) = (path, System.IO.Path.Combine(root, path), foreign);
            (Name, Extension) = (NameOf(path), System.IO.Path.GetExtension(path).ToLowerInvariant());
            Exists = File.Exists(FullPath);
        }

        public string Folder => FolderOf(Path);

        /// <summary>The folders above the file, nearest first.</summary>
        public IEnumerable<string> Folders
        {
            get
            {
                for (string folder = Folder; folder != ""; folder = FolderOf(folder)) yield return folder;
            }
        }

        public static string NameOf(string path) => path[(path.LastIndexOf('/') + 1)..];

        public static string FolderOf(string path) => path[..Math.Max(0, path.LastIndexOf('/'))];

        public static bool IsLink(FileSystemInfo entry) => entry.Exists && entry.Attributes.HasFlag(FileAttributes.ReparsePoint);

        /// <summary>The files in a folder and below it, in a fixed order, but for those that Unity ignores.</summary>
        public static IEnumerable<ProjectFile> Below(string root, string folder, string? foreign = null)
        {
            var directory = new DirectoryInfo(System.IO.Path.Combine(root, folder));
            if (!directory.Exists) yield break;
            FileSystemInfo[] entries = directory.GetFileSystemInfos();
            var names = entries.Select(entry => entry.Name).ToHashSet();
            foreach (FileSystemInfo entry in entries.OrderBy(entry => entry.Name, StringComparer.Ordinal))
            {
                if (entry.Name[0] == '.' || entry.Name[^1] == '~') continue;
                string path = $"{folder}/{entry.Name}";
                bool isLink = IsLink(entry);
                // A link inside a link may lead round in a circle.
                if (isLink && (foreign != null || entry is FileInfo && !LeadsToFile(entry))) continue;
                string? holder = isLink ? path : foreign;

                if (entry is DirectoryInfo)
                {
                    foreach (ProjectFile file in Below(root, path, holder)) yield return file;
                }
                else if (!path.EndsWith(".meta", StringComparison.Ordinal)) yield return new ProjectFile(root, path, holder);
                else if (!names.Contains(entry.Name[..^".meta".Length])) yield return new ProjectFile(root, path[..^".meta".Length], holder);
            }
        }

        public bool IsIn(string folder) => Path.StartsWith(folder + "/", StringComparison.Ordinal);

        public TextFile ReadText() => new(FullPath);

        public string? ReadGuid()
        {
            if (!File.Exists(FullPath + ".meta")) return null;
            Match guid = Regex.Match(File.ReadAllText(FullPath + ".meta"), @"\bguid:\s*[""']?([0-9a-fA-F]{32})");
            return guid.Success ? guid.Groups[1].Value.ToLowerInvariant() : null;
        }

        static bool LeadsToFile(FileSystemInfo link)
        {
            try
            {
                File.OpenRead(link.FullName).Dispose();
                return true;
            }
            catch (IOException)
            {
                return false;
            }
        }
    }
}
