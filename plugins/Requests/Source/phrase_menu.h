#pragma once

#include <QMenu>
#include <functional>

#include "runtime/scenario/request/request.h"

namespace nearmiss::editor {

/// The id of the actor that plays it, or else its kind.
QString party_name(const Request& request, std::size_t part);
/// "used for truck1: cut in".
QString meaning_of(const Request& request, const Quote& quote);

using Correction = std::function<void(Request&)>;

/// The other readings of one of the request's quotes. `choose` gets the one that is picked. The menu deletes
/// itself once it has closed.
QMenu* phrase_menu(const Request& request, std::size_t quote,
                   const std::function<void(const Correction&)>& choose, QWidget& parent);

}  // namespace nearmiss::editor
