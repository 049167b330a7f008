// The path-and-instance tool's `tween`, on the clock of the frames.

/** Of numbers, or of arrays of them. */
function blended(first, last, share) {
    if (typeof first === 'number') {
        return first + (last - first) * share;
    }
    return Array.from(first, (each, i) => blended(each, last[i], share));
}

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
            tween.began = tween.began === undefined ? this.now : tween.began;
            const time = Math.min((this.now - tween.began - tween.start) / (tween.duration || 1e-9), 1);
            if (time >= 0) {
                this.show(tween, time === 1 ? 1 : Math.min(time + tween.ease * time * (1 - time), 1));
            }
        }
    }
    show(tween, share) {
                for (const key of Object.keys(tween.beg)) {
            tween.ext[key] = blended(tween.beg[key], tween.end[key], share);
        }
if (share === 1) {
            this.tweens = this.tweens.filter(each => each !== tween);
            this.tweens.filter(each => tween.next !== undefined && each.uid === tween.next).forEach(each => each.start = Math.abs(each.start));
            if (tween.cb) {
                tween.cb(tween.uid);
            }
        }
    }
}
