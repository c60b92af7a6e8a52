#pragma once

#include <filesystem>

#include "runtime/extension/reviews.h"
#include "runtime/scenario/reviewing.h"

// Where reviews are stored: in a .nearmiss file, or in a .review file beside a file of another format or a
// campaign's case.

namespace nearmiss {

/// Whether the review of `file` is in `review_file_of(file)`, or would go there.
bool keeps_review_beside(const std::filesystem::path& file);

/// Of a .review file. Its sign-off is not checked yet, so it has no verdict. Errors name the file.
Review read_review_file(const std::filesystem::path& file);

/// Stores the differences between the review of `file` as it was `read` and as it has been `changed`.
/// Whatever else has been written there meanwhile stays, be it an edit or another reviewer's note.
void store_review(const std::filesystem::path& file, const Review& read, const Review& changed);

/// Brings the reviews of one campaign's cases to another's folder. One that has been written there since
/// stays as it is. An older one gets the notes of both, and the later sign-off.
void carry_reviews(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace nearmiss
