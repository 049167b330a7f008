// The path-and-instance tool's `tween`, on the clock of the frames.

class Tweens {
    constructor() {
        this.tweens = [];
        this.now = 0;
    }
    /** Fills `ext` with values between `beg` and `end`. With a negative `start` it waits for one whose `next` is its `uid`. */
    add(given) {
        this.tweens.push(Object.assign({ease: 0, start: 0}, given));
    }
    clear() {
        this.tweens = [];
    }
    tick() {
        for (const tween of this.tweens.filter(each => each.start >= 0)) {
            tween.began = tween.began ?? this.now;
            const time = Math.min((this.now - tween.began - tween.start) / (tween.duration || 1e-9), 1);
            if (time >= 0) {
                this.show(tween, time === 1 ? 1 : Math.min(time + tween.ease * time * (1 - time), 1));
            }
        }
    }
    show(tween, share) {
        const between = (from, to) => (typeof from === 'number' ? from + (to - from) * share : Array.from(from, (each, i) => between(each, to[i])));
        Object.keys(tween.beg).forEach(key => tween.ext[key] = between(tween.beg[key], tween.end[key]));
        if (share === 1) {
            this.tweens = this.tweens.filter(each => each !== tween);
            this.tweens.filter(each => tween.next !== undefined && each.uid === tween.next).forEach(each => each.start = Math.abs(each.start));
            tween.cb?.(tween.uid);
        }
    }
}
