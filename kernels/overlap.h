#pragma once

#include <cmath>

#include "kernels/portable.h"

namespace nearmiss::kernels {

struct OrientedBox {
    double x = 0;
    double y = 0;
    double cos = 1;  ///< Of the heading.
    double sin = 0;
    double half_length = 0;
    double half_width = 0;
};

/// By separating axes. Boxes that only touch do not overlap.
NEARMISS_PORTABLE inline bool boxes_overlap(const OrientedBox& a, const OrientedBox& b) {
    const double dx = b.x - a.x;
    const double dy = b.y - a.y;
    const double along = fabs(a.cos * b.cos + a.sin * b.sin);
    const double across = fabs(a.cos * b.sin - a.sin * b.cos);
    return fabs(dx * a.cos + dy * a.sin) < a.half_length + b.half_length * along + b.half_width * across &&
           fabs(dy * a.cos - dx * a.sin) < a.half_width + b.half_length * across + b.half_width * along &&
           fabs(dx * b.cos + dy * b.sin) < b.half_length + a.half_length * along + a.half_width * across &&
           fabs(dy * b.cos - dx * b.sin) < b.half_width + a.half_length * across + a.half_width * along;
}

/// The first of `steps` moments at which two runs of boxes overlap, or -1.
NEARMISS_PORTABLE inline int first_overlap(const OrientedBox* a, const OrientedBox* b, int steps) {
    for (int step = 0; step < steps; ++step) {
        if (boxes_overlap(a[step], b[step])) return step;
    }
    return -1;
}

NEARMISS_PORTABLE inline OrientedBox grown(OrientedBox box, double margin) {
    box.half_length += margin;
    box.half_width += margin;
    return box;
}

/// Half the box's extent along a unit vector.
NEARMISS_PORTABLE inline double reach_along(const OrientedBox& box, double x, double y) {
    return box.half_length * fabs(box.cos * x + box.sin * y) +
           box.half_width * fabs(box.cos * y - box.sin * x);
}

/// A box around many, with the heading of the first. What it does not overlap, none of them does.
class Hull {
public:
    NEARMISS_PORTABLE explicit Hull(const OrientedBox& first) : first_(first) {}

    NEARMISS_PORTABLE void add(double x, double y, double along = 0, double across = 0) {
        const double ahead = (x - first_.x) * first_.cos + (y - first_.y) * first_.sin;
        const double aside = (y - first_.y) * first_.cos - (x - first_.x) * first_.sin;
        back_ = smaller(back_, ahead - along);
        front_ = larger(front_, ahead + along);
        right_ = smaller(right_, aside - across);
        left_ = larger(left_, aside + across);
    }
    NEARMISS_PORTABLE void add(const OrientedBox& box) {
        add(box.x, box.y, reach_along(box, first_.cos, first_.sin),
            reach_along(box, -first_.sin, first_.cos));
    }

    NEARMISS_PORTABLE OrientedBox box() const {
        constexpr double rounding = 1e-6;
        const double ahead = (front_ + back_) / 2, aside = (left_ + right_) / 2;
        return {first_.x + ahead * first_.cos - aside * first_.sin,
                first_.y + ahead * first_.sin + aside * first_.cos,
                first_.cos,
                first_.sin,
                (front_ - back_) / 2 + rounding,
                (left_ - right_) / 2 + rounding};
    }

private:
    OrientedBox first_;
    double back_ = -first_.half_length, front_ = first_.half_length;
    double right_ = -first_.half_width, left_ = first_.half_width;
};

}  // namespace nearmiss::kernels
