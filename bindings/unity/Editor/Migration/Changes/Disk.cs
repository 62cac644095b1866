#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;

namespace Oxitween.Migration
{
    /// <summary>File operations that make the folders they need, and treat files and folders alike.</summary>
    internal static class Disk
    {
        public static bool Exists(string path) => File.Exists(path) || Directory.Exists(path);

        public static bool IsReadOnly(string path) => File.Exists(path) && File.GetAttributes(path).HasFlag(FileAttributes.ReadOnly);

        public static string Hash(string path)
        {
            using var hasher = SHA256.Create();
            using FileStream file = File.OpenRead(path);
            return Convert.ToBase64String(hasher.ComputeHash(file));
        }

        /// <summary>A rename, which happens wholly or not at all. It replaces a file that is in the way.</summary>
        public static void Move(string from, string to)
        {
            try
            {
                if (Directory.Exists(from)) Directory.Move(from, WithFolder(to));
                else if (File.Exists(to)) File.Replace(from, to, null);
                else File.Move(from, WithFolder(to));
            }
            catch (Exception failure) when (failure is IOException or UnauthorizedAccessException)
            {
                // The runtime's message often names no file.
                throw new MigrationException($"{from} could not be moved to {to}: {failure.Message}");
            }
        }

        public static void Copy(string from, string to)
        {
            File.Copy(from, WithFolder(to));
            using FileStream copy = File.OpenWrite(to);
            copy.Flush(flushToDisk: true);
        }

        public static void Write(string path, string text)
        {
            using FileStream file = File.Create(WithFolder(path));
            file.Write(TextFile.Bytewise.GetBytes(text));
            file.Flush(flushToDisk: true);
        }

        /// <summary>Writes an edited copy of a file. The edits are in order.</summary>
        public static void WriteEdited(string from, string to, List<Edit> edits)
        {
            // Starting from a copy keeps the file's permissions.
            File.Copy(from, WithFolder(to));
            using var source = new BinaryReader(File.OpenRead(from));
            using var target = new FileStream(to, FileMode.Truncate, FileAccess.Write);
            foreach (Edit edit in edits)
            {
                while (source.ReadBytes((int)Math.Min(edit.Offset - source.BaseStream.Position, 1 << 16)) is { Length: > 0 } kept) target.Write(kept);
                if (source.BaseStream.Position != edit.Offset || !source.ReadBytes(edit.Old.Length).SequenceEqual(edit.Old))
                    throw new MigrationException($"{from} was changed during the migration. Migrate again.");
                target.Write(edit.New);
            }
            source.BaseStream.CopyTo(target);
            target.Flush(flushToDisk: true);
        }

        public static void DeleteIfEmpty(string folder)
        {
            if (Directory.Exists(folder) && !Directory.EnumerateFileSystemEntries(folder).Any()) Directory.Delete(folder);
        }

        static string WithFolder(string path)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(path)!);
            return path;
        }
    }
}
