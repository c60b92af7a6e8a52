#pragma once

#include <QWidget>
#include <optional>

#include "runtime/extension/reader_endpoint.h"

namespace nearmiss::editor {

/// The language model that reads prompts, if the user has named one. It is a setting, and never comes from a
/// file.
std::optional<ReaderEndpoint> chosen_reader();
/// The host that texts are sent to. Empty for the built-in reader.
QString reader_host();
/// Asks for it in a dialog.
void choose_reader(QWidget& parent);

}  // namespace nearmiss::editor
