#pragma once

#include "runtime/extension/command.h"
#include "runtime/plugin/host.h"

namespace nearmiss::dashcam {

/// `nearmiss eval images`: where vehicles come out, against the labels of photos in KITTI's layout.
Json evaluate_images(PluginHost& host, const Job& job, const Progress& progress);

/// `nearmiss train own-photos`: trains the image branch on scenarios with photos too.
Json train_on_photos(const Job& job, const Progress& progress);

}  // namespace nearmiss::dashcam
