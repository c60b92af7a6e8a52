#include "plugins/Actors/Source/model_field.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include "editor/widgets/theme.h"
#include "editor/widgets/wording.h"

namespace nearmiss::editor {
namespace {

class ModelField final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ModelField)

public:
    explicit ModelField(Session& session)
        : session_(session), choose_(new QPushButton), clear_(new QToolButton) {
        choose_->setObjectName("model");
        choose_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        clear_->setObjectName("clear_model");
        clear_->setIcon(themed_icon("close"));
        clear_->setStyleSheet("padding: 1px");
        clear_->setToolTip(tr("Show the built-in shape"));
        clear_->setAccessibleName(clear_->toolTip());
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(2);
        for (QWidget* button : std::initializer_list<QWidget*>{choose_, clear_}) {
            button->setFocusPolicy(Qt::TabFocus);
            row->addWidget(button, button == choose_ ? 1 : 0);
        }
        connect(choose_, &QPushButton::clicked, this, [this] {
            const QString file = QFileDialog::getOpenFileName(this, tr("Choose a 3D Model"), {},
                                                              tr("glTF models (*.glb *.gltf)"));
            if (!file.isEmpty()) use(path_of(file));
        });
        connect(clear_, &QToolButton::clicked, this, [this] { use({}); });
        connect(&session.document(), &Document::changed, this, &ModelField::show_model);
        connect(&session, &Session::selection_changed, this, &ModelField::show_model);
        show_model();
    }

private:
    void use(const std::string& model) {
        session_.annotate(tr("Change the 3D Model"), [&](Scenario& scenario) {
            for (const std::string& id : session_.selection()) scenario.actor(id).model = model;
        });
    }

    void show_model() {
        const std::filesystem::path model = session_.selected() ? session_.selected()->model : "";
        choose_->setText(model.empty() ? tr("Built-in…") : menu_text(text_of(model.filename())));
        choose_->setToolTip(model.empty() ? tr("Choose a glTF file for the 3D view")
                                          : tooltip_text(text_of(model)));
        clear_->setEnabled(!model.empty());
    }

    Session& session_;
    QPushButton* choose_;
    QToolButton* clear_;
};

}  // namespace

QWidget* model_field(Session& session) {
    return new ModelField(session);
}

}  // namespace nearmiss::editor
