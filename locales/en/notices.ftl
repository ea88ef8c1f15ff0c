## The bot's own messages, in our words

notice-impossible_choice = You cannot go that way.
notice-wrong_nb_rooms = That room does not exist.
notice-move_2nd_argument = The code must be a number.
notice-object_unknown = There is no “{ $subject }” here.
notice-incorrect_answer1 = “{ $subject }” is not the right answer.
notice-object_picked_up = You already have “{ $subject }”.
notice-no_object = “{ $subject }” cannot be taken.
notice-look_what = There is nothing like that to examine here.
notice-look_nothing = There is nothing more of interest.
notice-look_impossible = That cannot be examined.
notice-throw_success = You throw “{ $subject }” away.
notice-throw_unknown = You do not have “{ $subject }”.
notice-action_impossible = That action does nothing here.
notice-edit_done = Done: { $subject }.
notice-edit_impossible = “{ $subject }” cannot be edited.
notice-edit_unknown = No variable is called “{ $subject }”.
notice-incorrect_answer2 = Unknown comparison in “{ $subject }”.
notice-error_variable = The condition “{ $subject }” is malformed, or its variable does not exist yet.
notice-error001-1 = The operation on “{ $subject }” failed on entering the room.
notice-error002-1 = The operation on “{ $subject }” failed in an effect.
notice-inventory = Your inventory: { $subject }
notice-giveup = You give up the game.
notice-no_game_in_progress = The game is over.
notice-missing_argument = This command is incomplete.
notice-unknown_command = Unknown command. Try go, back, take, throw, inspect, reply, edit, action or inventory.
