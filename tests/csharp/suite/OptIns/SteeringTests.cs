using System;
using Oxitween;
using Oxitween.HandleTier;
using UnityDouble;
using UnityEngine;
using static Check;
using Object = UnityEngine.Object;

static class SteeringTests
{
    const float Tick = 1 / 1024f;
    static readonly Vector3 Far = new(8.3f, 4.1f, 2.7f);

    [Test]
    static void ACoinReachesAMovingPlayerExactlyOnTime()
    {
        foreach (bool isTweened in new[] { false, true })
        {
            Transform player = Body(), coin = Body(), handled = Body(), nested = Body();
            coin.position = handled.position = nested.position = new Vector3(-1000.1f, 3.3f, 0);
            if (isTweened) player.DOMove(Far, 2);
            Vector3 gap = Vector3.one;
            Tween flight = coin.DOMoveTo(player, 1).OnComplete(() => gap = coin.position - player.position);
            DOTween.Sequence().AppendInterval(0.5f).Append(nested.DOMoveTo(player, 0.5f));
            handled.TweenPositionTo(player, 1);
            for (int frame = 0; frame < 8; frame++)
            {
                True(flight.IsActive() && coin.position != player.position);
                if (!isTweened) player.position += Far / 8;
                Player.Frame(0.125f);
            }
            Equal((false, Vector3.zero), (flight.IsActive(), gap));
            Equal((player.position, player.position), (handled.position, nested.position));
        }
    }

    [Test]
    static void APursuitBendsTowardWhereTheDestinationIsNow()
    {
        Transform player = Body(), coin = Body();
        Tween flight = coin.DOMoveTo(player, 1).SetEase(Ease.Linear).SetUpdate(UpdateType.Manual);
        player.position = Far;
        DOTween.ManualUpdate(0.25f, 0.25f);
        Near(Far / 4, coin.position);
        player.position = -Far;
        flight.ManualUpdate(0.25f, 0.25f);
        Near(-Far / 2, coin.position);
        player.position = Vector3.up;
        flight.Complete();
        Equal(Vector3.up, coin.position);
    }

    [Test]
    static void APursuitGoesOnToWhereADestroyedDestinationWas()
    {
        Transform player = Body(), coin = Body(), handled = Body();
        player.position = Far;
        coin.DOMoveTo(player, 1);
        handled.TweenPositionTo(player, 1);
        Pass(0.5f);
        Object.DestroyImmediate(player.gameObject);
        Pass(0.5f);
        Equal((Far, Far), (coin.position, handled.position));

        True(!coin.DOMoveTo(player, 1).IsActive() && !coin.TweenPositionTo(player, 1).IsActive);
        True(!coin.DOMoveTo(null, 1).IsActive());
        Logged(LogType.Error, "destination is null");
        Throws<ArgumentNullException>("destination", () => coin.TweenPositionTo(null, 1));
    }

    [Test]
    static void AFollowerCanChaseATransform()
    {
        Transform player = Body(), camera = Body();
        int wakes = 0;
        camera.DOMoveTo(player, 0).SetFollower(0.1f).OnPlay(() => Body().DOMoveTo(player, ++wakes));
        foreach (Vector3 place in new[] { Far, -Far })
        {
            player.position = place;
            Pass(2);
            Near(place, camera.position);
        }
        Equal(2, wakes);
    }

    [Test]
    static void RetargetingKeepsTheValueAndItsVelocity()
    {
        for (int seed = 0; seed < 30; seed++)
        {
            var dice = new System.Random(seed);
            Ease ease = new[] { Ease.Linear, Ease.OutQuad, Ease.InOutSine, Ease.OutBack }[seed % 4];
            Transform body = Body(), handled = Body();
            Tweener tween = body.DOMove(Far, 1).SetEase(ease);
            TweenHandle handle = handled.TweenPosition(Far, 1).SetEase(ease);
            float spent = dice.Next(1, 5) / 8f;
            Pass(spent);
            Vector3 before = body.position, end = new(dice.Next(-9, 9), dice.Next(-9, 9), 0);
            Player.Frame(Tick);
            Vector3 at = body.position;
            float? timeLeft = seed % 2 == 0 ? null : 2;
            tween.Retarget(end, timeLeft);
            handle.Retarget(end, timeLeft);
            Player.Frame(Tick);
            Near((at - before) / Tick, (body.position - at) / Tick, within: 0.6f);

            Pass((timeLeft ?? 1 - spent) - 0.125f);
            True(tween.IsActive());
            Near(body.position, handled.position);
            Pass(0.125f);
            Equal((false, end, end), (tween.IsActive(), body.position, handled.position));
        }
    }

    [Test]
    static void AMovedEndKeepsTheStartAndTheTime()
    {
        Box box = new();
        Transform body = Body();
        var tween = box.To(8).SetAutoKill(false);
        TweenHandle handle = body.TweenPositionY(8, 1).SetEase(Ease.Linear);
        Pass(0.25f);
        tween.MoveEnd(16);
        handle.MoveEnd(16);
        Pass(0.25f);
        Equal((8f, 16f, Vector3.up * 8), (box.Value, tween.endValue, body.position));
        Pass(0.5f);
        tween.Retarget(0, timeLeft: 0.5f);
        Pass(0.25f);
        Equal(8f, box.Value);
    }

    [Test]
    static void AFollowerThatKnowsTheTargetsVelocityCatchesUp()
    {
        Transform trailing = Body(), tracking = Body(), handled = Body();
        Tweener trail = trailing.DOMove(default, 0).SetFollower(0.25f), track = tracking.DOMove(default, 0).SetFollower(0.25f);
        FollowerHandle<Vector3> spring = handled.SpringPosition(Far);
        Vector3 target = default;
        for (int frame = 0; frame < 24; frame++)
        {
            target += Far / 8;
            trail.Retarget(target);
            track.Track(target, Far);
            spring.Track(target, Far);
            Player.Frame(0.125f);
        }
        True(Vector3.Distance(trailing.position, target) > 1);
        Near(target, tracking.position);
        Near(target, handled.position);
        Near(Far, track.Velocity<Vector3>());
    }

    [Test]
    static void AFollowerCanBeTeleportedAndFlicked()
    {
        Transform body = Body(), handled = Body();
        Tweener follower = body.DOMove(Far, 0).SetSpring(2, 1);
        FollowerHandle<Vector3> spring = handled.SpringPosition(Far);
        Pass(0.125f);
        Vector3 velocity = spring.Velocity;
        follower.Teleport(-Far, Vector3.up);
        spring.Teleport(-Far, keepVelocity: true);
        Equal((-Far, -Far, Vector3.zero, velocity), (body.position, handled.position, follower.Velocity<Vector3>(), spring.Velocity));
        Pass(3);
        Near(Vector3.up, body.position);
        Near(Far, handled.position);
        follower.SetVelocity(Vector3.right * 9);
        Pass(0.125f);
        True(body.position.x > 0.1f);
    }

    [Test]
    static void ARotationSpringKeepsItsVelocityWhenSentElsewhere()
    {
        Transform body = Body(), other = Body();
        Quaternion first = Quaternion.Euler(0, 120, 0), second = Quaternion.Euler(60, -40, 0);
        FollowerHandle<Quaternion> spring = body.SpringRotation(first);
        Tweener follower = other.DOLocalRotateQuaternion(first, 0).SetSpring(3, 0.7f);
        Player.Frame(0.0625f);
        Vector3 velocity = spring.AngularVelocity<Vector3>();
        True(velocity.y > 1 && body.SpringRotation(second).Tween == spring.Tween);
        follower.Retarget(second);
        Near(velocity, spring.AngularVelocity<Vector3>());
        Near(velocity, follower.Velocity<Vector3>());
        Near(velocity, body.SpringRotation(second, frequency: 2).AngularVelocity<Vector3>());
        Pass(3);
        Near(second * Far, body.rotation * Far, 0.02f);
        Near(second * Far, other.rotation * Far, 0.02f);
        Equal(0, TweenLoop.Engine.Count);
    }

    [Test]
    static void BadSteeringIsRefusedAndChangesNothing()
    {
        Transform body = Body();
        Tweener move = body.DOMove(Far, 1), dead = body.DOMove(Far, 1);
        dead.Kill();
        (Action Call, string Cause)[] refusals =
        {
            (() => move.Retarget(Color.red), "Color, does not fit"),
            (() => move.Retarget(Vector3.one * float.NaN), "end"),
            (() => move.Retarget(Vector3.one, -1), "time_left"),
            (() => move.Teleport(Vector3.one), "not a follower"),
            (() => move.Velocity<float>(), "3 floats, which a Single cannot hold"),
            (() => move.SetFollower(1), "first in the chain"),
            (() => Body().DOMove(Far, 1).SetFollower(0), "smooth time"),
            (() => Body().DORotate(Far, 1).SetSpring(1, 1), "goes straight"),
            (() => Body().DOShakeScale(1).MoveEnd(Far), "can be steered"),
        };
        foreach ((Action call, string cause) in refusals)
        {
            call();
            Logged(LogType.Error, cause);
        }
        dead.Retarget(Far);
        ((Tweener)null).Teleport(Far);
        default(TweenHandle).Retarget(Far);
        default(FollowerHandle<Vector3>).Track(Far, Far);
        Throws<ArgumentException>("does not fit", () => body.TweenScale(2, 1).MoveEnd(Color.red));
        Throws<TweenException>("no end", () => body.PunchScale(Far, 1).Retarget(Far));
        Pass(1);
        Near(Far, body.position);
    }

    [Test]
    static void SteeringHandlesAllocatesNothing()
    {
        Transform body = Body(), player = Body();
        Equal(0, BytesAllocatedBy(() =>
        {
            body.TweenPositionTo(player, 0.5f);
            TweenHandle scale = body.TweenScale(2, 1);
            for (int frame = 0; frame < 10; frame++)
            {
                scale.Retarget(frame);
                body.SpringRotation(Quaternion.Euler(Far * frame));
                player.SpringPosition(Far).Track(Far * frame, Far);
                TweenLoop.Engine.Update(0.125f);
            }
        }));
    }
}
