#include "plugins/Actors/Source/type_choice.h"

#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {

QComboBox* type_choice(const QString& name, std::function<void(ActorType)> on_choice) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setFocusPolicy(Qt::TabFocus);
    for (int i = 0; i < actor_type_count; ++i) {
        const auto type = static_cast<ActorType>(i);
        choice->addItem(swatch_of(palette::of(type)), text_of(type));
    }
    QObject::connect(choice, &QComboBox::activated, choice, [on_choice = std::move(on_choice)](int index) {
        on_choice(static_cast<ActorType>(index));
    });
    return choice;
}

}  // namespace nearmiss::editor
