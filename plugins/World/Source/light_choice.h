#pragma once

#include <QComboBox>

#include "editor/widgets/theme.h"

namespace nearmiss::editor {

/// Its index is a `Light`.
class LightChoice : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(LightChoice)

public:
    LightChoice(const QString& name, Light light) {
        setObjectName(name);
        setFocusPolicy(Qt::TabFocus);
        const std::array titles{tr("Off"), tr("Green"), tr("Amber"), tr("Red")};
        for (int i = 0; i < std::ssize(titles); ++i)
            addItem(swatch_of(palette::of(static_cast<Light>(i))), titles[i]);
        setCurrentIndex(static_cast<int>(light));
    }
};

}  // namespace nearmiss::editor
