using System;
using System.Collections.Generic;

/// <summary>Makes seeded random calls, and more of them from every callback, and checks that each tween ends in good order.</summary>
abstract class Fuzzer
{
    /// <summary>Thrown on purpose by setters and callbacks.</summary>
    protected sealed class PlannedException : Exception { }

    /// <summary>What has been heard from one tween.</summary>
    protected sealed class Life
    {
        public bool IsOver;
    }

    const int Steps = 300, NestedCallsPerStep = 12;

    public readonly List<string> Faults = new();
    protected readonly Random Dice;
    int nestedCallsLeft;

    protected Fuzzer(int seed) => Dice = new Random(seed);

    public int NestedCalls { get; private set; }

    /// <summary>Mostly an everyday number, and now and then one that must be refused.</summary>
    protected float Number => Dice.Next(25) == 0 ? Pick(float.NaN, float.PositiveInfinity, -1) : Dice.Next(9) / 8f;

    protected bool Coin => Dice.Next(2) == 0;

    public void Run()
    {
        for (int step = 0; step < Steps; step++)
        {
            nestedCallsLeft = NestedCallsPerStep;
            if (step % 3 == 0) Advance();
            else Act();
        }
        nestedCallsLeft = 0;
        Finish();
    }

    protected abstract void Advance();

    protected abstract void Act();

    /// <summary>Kills everything, and checks that nothing is left.</summary>
    protected abstract void Finish();

    protected T Pick<T>(params T[] choices) => choices[Dice.Next(choices.Length)];

    /// <summary>One of the last few, which are likely to be alive.</summary>
    protected T Recent<T>(List<T> made) => made.Count == 0 ? default : made[made.Count - 1 - Dice.Next(Math.Min(made.Count, 6))];

    protected void Expect(bool condition, string fault)
    {
        if (!condition) Faults.Add(fault);
    }

    protected void Hear(Life life, string what)
    {
        Expect(!life.IsOver, $"{what} came after OnKill");
        life.IsOver |= what == "OnKill";
        Reenter();
        if (Dice.Next(40) == 0) throw new PlannedException();
    }

    protected void Reenter()
    {
        if (nestedCallsLeft == 0 || Dice.Next(3) != 0) return;
        nestedCallsLeft--;
        NestedCalls++;
        try
        {
            Act();
        }
        catch (Exception exception)
        {
            Faults.Add($"a nested call threw {exception}");
        }
    }
}
