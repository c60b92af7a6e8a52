#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "editor/session/session.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace nearmiss::editor {

class NumberField;
class PromptBox;

/// Where a scene is described and generated.
class PromptBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PromptBar)

public:
    explicit PromptBar(Session& session);

    void focus_prompt();
    void generate();
    /// With the prompt, if one was typed since the last scene.
    void generate_from(const PhotoOrder& photo);
    /// Generates with the next seed.
    void generate_variant();
    void pick_variant();
    /// Asks who is to read prompts.
    void pick_reader();
    /// Drives the actors that are there again.
    void simulate();

private:
    /// The length and the seed that the bar shows, even while one is being typed, and the ego's driver.
    SimulateOptions options() const;
    SceneOrder take_order();
    void lay_out();
    SimulateOptions shown_options() const;
    void show_options();
    void show_reader();
    void show_locks();
    void show_document();

    Session& session_;
    QWidget* prompt_slot_;
    PromptBox* prompt_;
    QPushButton* generate_;
    QCheckBox* keep_road_;
    NumberField* seconds_;
    NumberField* seed_;
    QComboBox* backbone_;
    std::optional<SimulateOptions> of_rollout_;  ///< As last shown.
    bool was_drawn_ = false;
    bool had_photo_ = false;
};

}  // namespace nearmiss::editor
