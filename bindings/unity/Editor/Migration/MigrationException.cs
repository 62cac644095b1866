#nullable enable
using System;

namespace Oxitween.Migration
{
    /// <summary>A refusal, with a message that tells the user what to do.</summary>
    internal sealed class MigrationException : Exception
    {
        public MigrationException(string message) : base(message) { }
    }
}
